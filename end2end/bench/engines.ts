// The engine as the arena runs it, and as the page's worker does.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";

export type Ask = (question: string) => Promise<string>;

export function startArena(): { ask: Ask; stop: () => void } {
  const command = ["run", "--quiet", "--release", "--package", "quadrille-arena", "--", "ask"];
  const arena = spawn("cargo", command, { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(arena.stdout)[Symbol.asyncIterator]();
  const ask = async (question: string) => {
    arena.stdin.write(`${question}\n`);
    return String((await answers.next()).value);
  };
  return { ask, stop: () => arena.stdin.end() };
}

export async function startWorker(page: Page): Promise<Ask> {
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

export async function timed(ask: Ask, question: string): Promise<{ answer: string; ms: number }> {
  const start = performance.now();
  return { answer: await ask(question), ms: performance.now() - start };
}
