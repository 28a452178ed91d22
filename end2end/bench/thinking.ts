// Clever at work in the page: how long it takes, what it costs the main thread, and its memory.

import type { Page } from "@playwright/test";
import type { Player } from "../monkey/record";
import { table } from "../support/saves";
import { meanAndError, megabytes, ms, report } from "./figures";
import { playGames, type Lab } from "./lab";
import { fullMemory } from "./stores";

interface Match {
  game: string;
  rules: string;
  /** A person's seat is played at random. */
  opponent: Player;
  games: number;
  limitMs: number;
}

const MATCHES: Match[] = [
  { game: "battleship", rules: "battleship", opponent: "human", games: 4, limitMs: 300 },
  { game: "battleship", rules: "battleship apart", opponent: "human", games: 2, limitMs: 300 },
  { game: "battleship", rules: "battleship salvo", opponent: "clever", games: 1, limitMs: 300 },
  { game: "ultimate", rules: "ultimate", opponent: "medium", games: 1, limitMs: 1000 },
  { game: "gomoku", rules: "gomoku", opponent: "medium", games: 2, limitMs: 1000 },
  { game: "four-in-a-row", rules: "four-in-a-row", opponent: "expert", games: 10, limitMs: 1000 },
  { game: "dots-and-boxes", rules: "dots-6-6", opponent: "expert", games: 1, limitMs: 1000 },
  { game: "tic-tac-toe", rules: "mnk-5-5-4", opponent: "clever", games: 1, limitMs: 1000 },
];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and of the thread's own CPU time. */
  dur?: number;
  tdur?: number;
}

/** Times each of Clever's moves, from the question leaving the page to the answer arriving. */
function timeAnswers(): void {
  const thinks: number[] = [];
  const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, text: string) => void;
  Worker.prototype.postMessage = function (question: string) {
    const { ask, level } = JSON.parse(question) as Record<string, unknown>;
    const asked = performance.now();
    const note = ({ timeStamp }: Event) => thinks.push(timeStamp - asked);
    if (ask === "move" && level === "clever")
      this.addEventListener("message", note, { once: true });
    post.call(this, question);
  };
  Object.assign(window, { thinks });
}

/** The largest wasm memory among a page's workers. It never shrinks, so this is its peak. */
export async function workerMemory(page: Page): Promise<number> {
  // Once it has started, wasm-bindgen's entry point just hands back the module's exports.
  const size = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate<number>(size)));
  if (sizes.length === 0) throw new Error("The page has no worker.");
  return Math.max(...sizes);
}

async function mainThreadTasks(lab: Lab, page: Page, run: () => Promise<void>) {
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await lab.browser.startTracing(page, { categories });
  await page.evaluate(() => performance.mark("main thread").name);
  await run();
  const trace = (await lab.browser.stopTracing()).toString();
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  const main = traceEvents.find(({ name }) => name === "main thread");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error("The trace shows no task on the main thread.");
  const longest = (clock: "dur" | "tdur") =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return { wall: longest("dur"), cpu: longest("tdur") };
}

export async function measureThinking(lab: Lab): Promise<void> {
  for (const { game, rules, opponent, games, limitMs } of MATCHES) {
    const storage = { ...fullMemory(), ...table(game, rules, [opponent, "clever"]) };
    const page = await lab.visit(game, { storage, isHurried: true, probe: timeAnswers });
    if (opponent !== "human") await page.getByRole("button", { name: "Resume" }).click();
    const { wall, cpu } = await mainThreadTasks(lab, page, () =>
      playGames(page, lab.samples(games)),
    );
    const thinks = await page.evaluate(() => Reflect.get(window, "thinks") as number[]);
    const [longest, memory] = [Math.max(...thinks), await workerMemory(page)];
    await page.close();
    const spread = `mean ${meanAndError(thinks)} ms over ${thinks.length}`;
    report(`${rules}: longest think`, `${ms(longest)}, ${spread}`, longest <= limitMs);
    report(`${rules}: longest task`, `${ms(wall)}, by CPU time ${ms(cpu)}`, wall <= 50);
    report(`${rules}: worker's memory`, megabytes(memory), memory <= 64e6);
  }
}
