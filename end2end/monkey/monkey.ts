// Lets the monkey loose on one device, and lends it the browser's own input.

import type { Page } from "@playwright/test";
import { bundle } from "./bundle";
import { finish } from "./hands";
import type * as roaming from "./roam";

/** Runs in the page. Pauses and thinking shrink but do not vanish, so steps still fall in them. */
function prepare(seed: number): void {
  const wait = window.setTimeout.bind(window);
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0) => wait(run, ms >= 100 && ms <= 1500 ? ms / 25 : ms),
  });
  const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, text: string) => void;
  Worker.prototype.postMessage = function (question: string) {
    post.call(this, question.replace(/"ms":\d+/, '"ms":40'));
  };
  // The app seeds its computers from this.
  const load = Number(sessionStorage.getItem("loads")) + 1;
  sessionStorage.setItem("loads", String(load));
  const getRandomValues = (bytes: Uint8Array) => {
    bytes.set(new Uint8Array(Uint32Array.of(seed, load).buffer).subarray(0, bytes.length));
    return bytes;
  };
  Object.assign(crypto, { getRandomValues });
}

function roam([journey, steps]: readonly [roaming.Journey, number]): Promise<roaming.Leg> {
  return (Reflect.get(window, "roam") as typeof roaming).roam(journey, steps);
}

/** Gives counts of what it did, or throws with the seed and the last steps. */
export async function runMonkey(page: Page, seed: number, steps: number, hasTouch: boolean) {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  await page.addInitScript(prepare, seed);
  await page.addInitScript(bundle("roam"));
  await page.goto("./#/tic-tac-toe");

  let leg: roaming.Leg = {
    journey: { dice: seed, taken: 0, trail: [], mischief: 0, play: 0, tally: {} },
  };
  do {
    try {
      if (leg.outside) await finish(page, leg.outside, hasTouch);
      leg = await page.evaluate(roam, [leg.journey, steps] as const);
    } catch (error) {
      leg.fault = String(error);
    }
    if (leg.fault) errors.push(leg.fault);
  } while (leg.outside && errors.length === 0);
  if (errors.length === 0) return leg.journey.tally;

  const report = [
    `Seed ${seed} failed by step ${leg.journey.taken}, at ${page.url()}`,
    ...errors,
    ...leg.journey.trail,
    `To repeat: scripts/monkey ${steps} ${seed}`,
  ];
  throw new Error(report.join("\n"));
}
