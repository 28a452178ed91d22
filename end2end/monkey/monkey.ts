// Lets the monkey loose on one device, and lends it the browser's own input.

import type { Page } from "@playwright/test";
import { thinkBriefly } from "../support/probes";
import { bundle } from "./bundle";
import { finish } from "./input";
import type * as walking from "./walk";

/** Runs in the page. Pauses shrink but do not vanish, so steps still fall in them. */
function shortenPauses(): void {
  const wait = window.setTimeout.bind(window);
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0) => wait(run, ms >= 100 && ms <= 1500 ? ms / 25 : ms),
  });
}

/** Runs in the page. The app seeds its computers and its random fleets from `crypto`. */
export function seedApp(seed: number): void {
  const load = Number(sessionStorage.getItem("loads")) + 1;
  sessionStorage.setItem("loads", String(load));
  const getRandomValues = (bytes: Uint8Array) => {
    bytes.set(new Uint8Array(Uint32Array.of(seed, load).buffer).subarray(0, bytes.length));
    return bytes;
  };
  Object.assign(crypto, { getRandomValues });
}

function walk([progress, steps]: readonly [walking.Progress, number]): Promise<walking.WalkResult> {
  return (Reflect.get(window, "walk") as typeof walking).walk(progress, steps);
}

/** Gives counts of what it did, or throws with the seed and the last steps. */
export async function runMonkey(page: Page, seed: number, steps: number, hasTouch: boolean) {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  await page.addInitScript(shortenPauses);
  await thinkBriefly(page);
  await page.addInitScript(seedApp, seed);
  await page.addInitScript(bundle("walk"));
  await page.goto("./#/tic-tac-toe");

  let result: walking.WalkResult = {
    progress: {
      random: seed,
      taken: 0,
      lastSteps: [],
      exploringLeft: 0,
      playingLeft: 0,
      counts: {},
    },
  };
  do {
    try {
      if (result.realInput) await finish(page, result.realInput, hasTouch);
      result = await page.evaluate(walk, [result.progress, steps] as const);
    } catch (error) {
      result.fault = String(error);
    }
    if (result.fault) errors.push(result.fault);
  } while (result.realInput && errors.length === 0);
  if (errors.length === 0) return result.progress.counts;

  const report = [
    `Seed ${seed} failed by step ${result.progress.taken}, at ${page.url()}`,
    ...errors,
    ...result.progress.lastSteps,
    `To repeat: scripts/check monkey ${steps} ${seed}`,
  ];
  throw new Error(report.join("\n"));
}
