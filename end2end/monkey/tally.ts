// Adds up what the monkeys of a long run counted.

import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

export default class Tally implements Reporter {
  private readonly totals = new Map<string, number>();

  onTestEnd(_: TestCase, { attachments }: TestResult): void {
    for (const { body } of attachments.filter(({ name }) => name === "counts")) {
      const counts = JSON.parse(String(body)) as Record<string, number>;
      for (const [what, count] of Object.entries(counts)) {
        this.totals.set(what, (this.totals.get(what) ?? 0) + count);
      }
    }
  }

  onEnd(): void {
    for (const [what, count] of [...this.totals].sort()) {
      console.log(String(count).padStart(7), what);
    }
  }
}
