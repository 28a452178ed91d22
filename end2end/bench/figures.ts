// Summaries of samples, and the lines of the report.

export const mean = (samples: number[]): number =>
  samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** The mean and its standard error. */
export function meanAndError(samples: number[], digits = 0): string {
  const centre = mean(samples);
  const variance = mean(samples.map((sample) => (sample - centre) ** 2));
  const error = Math.sqrt(variance / Math.max(1, samples.length - 1));
  return `${centre.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** By nearest rank. */
export function percentile(samples: number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? NaN;
}

export const ms = (time: number): string => `${time.toFixed(0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

/** A line with no verdict is there to explain the others. */
export function report(subject: string, figures: string, isMet?: boolean): void {
  const verdict = isMet === undefined ? "" : isMet ? "met" : "MISSED";
  console.log(`  ${verdict.padEnd(8)}${subject.padEnd(40)}${figures}`);
}
