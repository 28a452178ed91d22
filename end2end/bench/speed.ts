// The worker beside the native engine. Without a clock both search the very same positions, so the
// ratio of their times is that of their speeds.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { meanAndError, report } from "./figures";
import type { Lab } from "./lab";

const GAMES = ["gomoku", "ultimate"];
const POSITIONS = 12;
const OPENING_MOVES = 6;

type Ask = (question: string) => Promise<string>;

function startArena(): { ask: Ask; stop: () => void } {
  const command = ["run", "--quiet", "--release", "--package", "quadrille-arena", "--", "ask"];
  const arena = spawn("cargo", command, { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(arena.stdout)[Symbol.asyncIterator]();
  const ask = async (question: string) => {
    arena.stdin.write(`${question}\n`);
    return String((await answers.next()).value);
  };
  return { ask, stop: () => arena.stdin.end() };
}

async function startWorker(page: Page): Promise<Ask> {
  const worker = await page.evaluateHandle(async () => {
    const script = document.querySelector<HTMLMetaElement>("meta[name=quadrille-worker]");
    const worker = new Worker(script?.content ?? "");
    await new Promise((resolve) => (worker.onmessage = resolve));
    return worker;
  });
  return (question) =>
    worker.evaluate(
      (worker, question) =>
        new Promise<string>((resolve) => {
          worker.onmessage = ({ data }: MessageEvent<string>) => {
            resolve(data);
          };
          worker.postMessage(question);
        }),
      question,
    );
}

async function timed(ask: Ask, question: string): Promise<{ answer: string; ms: number }> {
  const start = performance.now();
  return { answer: await ask(question), ms: performance.now() - start };
}

export async function measureSpeed(lab: Lab): Promise<void> {
  const page = await lab.visit("tic-tac-toe", {});
  const [arena, worker] = [startArena(), await startWorker(page)];
  for (const game of GAMES) {
    const shares: number[] = [];
    // The first position only warms both up.
    for (let seed = 0; seed <= lab.samples(POSITIONS); seed++) {
      const moves: string[] = [];
      const question = (level: string) => JSON.stringify({ ask: "move", game, level, seed, moves });
      while (moves.length < OPENING_MOVES) {
        moves.push((JSON.parse(await arena.ask(question("expert"))) as { move: string }).move);
      }
      const native = await timed(arena.ask, question("clever"));
      const browser = await timed(worker, question("clever"));
      if (native.answer !== browser.answer) throw new Error(`They differ: ${question("clever")}`);
      if (seed > 0) shares.push((100 * native.ms) / browser.ms);
    }
    report(game, `${meanAndError(shares)}% of native, over ${shares.length} positions`);
  }
  arena.stop();
  await page.close();
}
