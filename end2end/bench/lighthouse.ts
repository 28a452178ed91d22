import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { GAMES } from "../support/games";
import { launchOptions } from "../support/settings";
import { mean, meanAndError, report } from "./figures";
import type { Lab } from "./lab";

const OTHER_CATEGORIES = ["accessibility", "best-practices", "seo"];

/** A first visit, in a browser of its own. */
async function audit(address: string): Promise<Result> {
  const profile = await mkdtemp(path.join(tmpdir(), "quadrille-lighthouse-"));
  const args = [...launchOptions.args, "--remote-debugging-port=0"];
  const browser = await chromium.launchPersistentContext(profile, { ...launchOptions, args });
  try {
    const port = parseInt(await readFile(path.join(profile, "DevToolsActivePort"), "utf8"));
    const result = (await lighthouse(address, { port, logLevel: "silent" }))?.lhr;
    if (!result || result.runtimeError) {
      throw new Error(`Lighthouse failed on ${address}: ${result?.runtimeError?.message ?? ""}`);
    }
    return result;
  } finally {
    await browser.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

function failedAudits({ categories, audits }: Result): string[] {
  return OTHER_CATEGORIES.flatMap((category) => categories[category]?.auditRefs ?? [])
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 1)
    .map(({ id }) => id);
}

export async function measureLighthouse(lab: Lab): Promise<void> {
  for (const route of ["", ...GAMES, "puzzles", "learn"]) {
    const runs: Result[] = [];
    while (runs.length < lab.samples(3)) runs.push(await audit(lab.realPage(route)));
    const scores = (name: string) => runs.map((run) => 100 * (run.categories[name]?.score ?? NaN));
    const values = (name: string) => runs.map((run) => run.audits[name]?.numericValue ?? NaN);
    const others = OTHER_CATEGORIES.map((name) => Math.round(Math.min(...scores(name))));
    const shift = Math.max(...values("cumulative-layout-shift"));
    const figures = [
      `performance ${meanAndError(scores("performance"), 1)}`,
      `others ${others.join("/")}`,
      `shift ${Number(shift.toFixed(4))}`,
      `largest paint ${meanAndError(values("largest-contentful-paint"))} ms`,
      `blocking ${meanAndError(values("total-blocking-time"))} ms`,
      ...new Set(runs.flatMap(failedAudits)),
    ];
    const isMet = mean(scores("performance")) >= 90 && Math.min(...others) === 100 && shift === 0;
    report(`${route || "home"}, ${runs.length} runs`, figures.join(", "), isMet);
  }
}
