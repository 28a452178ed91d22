// The monkey on one device, with the loan of the browser's own input.

import type { Page } from "@playwright/test";
import { thinkBriefly } from "../support/probes";
import type { Sight } from "./boards";
import { bundle } from "./bundle";
import { finish } from "./input";
import type * as walking from "./walk";

/** Runs in the page. Pauses shrink but do not vanish, so steps still fall in them. */
function shortenPauses(): void {
  const wait = window.setTimeout.bind(window);
  const longest = () => (location.hash.startsWith("#/room/") ? 5000 : 1700);
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0) => wait(run, ms >= 100 && ms <= longest() ? ms / 25 : ms),
  });
}

/** Runs in the page. The analysis board takes so quick an answer for the last, and rests. */
function analyseBriefly(): void {
  const post = Reflect.get(Worker.prototype, "postMessage") as (text: string) => void;
  Worker.prototype.postMessage = function (question: string) {
    post.call(this, question.replace(/"think":\d+/, '"think":10'));
  };
}

/** Runs in the page. The app seeds its computers, random fleets and keys from `crypto`. */
export function seedApp(seed: number): void {
  // A bot's frame has no storage.
  if (window !== top) return;
  let calls = 0;
  const load = Number(sessionStorage.getItem("loads")) + 1;
  sessionStorage.setItem("loads", String(load));
  const getRandomValues = (bytes: Uint8Array) => {
    bytes.set(new Uint8Array(Uint32Array.of(seed, load, ++calls).buffer).subarray(0, bytes.length));
    return bytes;
  };
  Object.assign(crypto, { getRandomValues });
}

function walk([progress, steps]: readonly [walking.Progress, number]): Promise<walking.WalkResult> {
  return (Reflect.get(window, "walk") as typeof walking).walk(progress, steps);
}

let script: string | undefined;

export class Monkey {
  progress: walking.Progress;
  /** What it saw at its last look. */
  sight?: Sight;
  private readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    private readonly seed: number,
    private readonly hasTouch: boolean,
  ) {
    const idle = { taken: 0, exploringLeft: 0, playingLeft: 0 };
    this.progress = { ...idle, random: seed, lastSteps: [], counts: {} };
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
  }

  async arrive(address: string): Promise<this> {
    await this.page.addInitScript(shortenPauses);
    await thinkBriefly(this.page);
    await this.page.addInitScript(analyseBriefly);
    await this.page.addInitScript(seedApp, this.seed);
    await this.page.addInitScript((script ??= bundle("walk")));
    await this.page.goto(address);
    return this;
  }

  /** With no steps it only checks the page. A fault is thrown with the last steps. */
  async take(steps: number): Promise<void> {
    const last = this.progress.taken + steps;
    let result: walking.WalkResult = { progress: this.progress };
    do {
      try {
        if (result.realInput) await finish(this.page, result.realInput, this.hasTouch);
        result = await this.page.evaluate(walk, [result.progress, last] as const);
      } catch (error) {
        result.fault = String(error);
      }
      if (result.fault) this.errors.push(result.fault);
    } while (result.realInput && this.errors.length === 0);
    [this.progress, this.sight] = [result.progress, result.sight];
    if (this.errors.length > 0) throw new Error([...this.errors, this.trail()].join("\n"));
  }

  trail(): string {
    return [`At ${this.page.url()}, after:`, ...this.progress.lastSteps].join("\n");
  }
}
