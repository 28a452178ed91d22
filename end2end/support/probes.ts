// Changes to the browser round the page, and ways to watch it. None reaches into the app.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { expect, type BrowserContext, type Locator, type Page } from "@playwright/test";
import type Axe from "axe-core";

/** Makes the computers' pauses and countdowns pass at once. */
export async function hurry(target: Page | BrowserContext): Promise<void> {
  await target.addInitScript(() => {
    const wait = window.setTimeout.bind(window);
    const PAUSES = [100, 500, 1000, 1500];
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => wait(run, PAUSES.includes(ms) ? 0 : ms),
    });
  });
}

/** Runs in the page. It cuts every later request for thinking time. */
export function cutThinking(): void {
  const post = Reflect.get(Worker.prototype, "postMessage") as (text: string) => void;
  Worker.prototype.postMessage = function (question: string) {
    // A grade has no deadline of its own, and Battleship's is quick without one.
    const timed = question.replace(/^\{"ask":"grade",(?!"ms"|"game":"battleship)/, '$&"ms":40,');
    post.call(this, timed.replace(/"ms":\d+/, '"ms":40'));
  };
}

/** For tests of what does not depend on strength. */
export async function thinkBriefly(page: Page): Promise<void> {
  await page.addInitScript(cutThinking);
}

/** Gives a function that returns the wave shapes started since it was last called. */
export async function listen(page: Page): Promise<() => Promise<string>> {
  await page.addInitScript(() => {
    const heard: string[] = [];
    const source = AudioScheduledSourceNode.prototype;
    const stop = Reflect.get(source, "stop");
    source.stop = function (when?: number) {
      heard.push(this instanceof OscillatorNode ? this.type : "noise");
      stop.call(this, when);
    };
    Object.assign(window, { heard });
  });
  return () =>
    page.evaluate(async () => {
      // A move sounds once it is painted, and the first a frame later still.
      for (let frame = 0; frame < 2; frame++) {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      return (Reflect.get(window, "heard") as string[]).splice(0).join(" ");
    });
}

export type Colour = [red: number, green: number, blue: number];
export type Hue = "red" | "green" | "yellow" | "other";

/** Names a colour as a person would. */
export function hueOf([red, green, blue]: Colour): Hue {
  if (red > green * 1.6 && red > blue * 1.6) return "red";
  if (green > red * 1.2 && green > blue * 1.2) return "green";
  return Math.min(red, green) > blue * 1.6 ? "yellow" : "other";
}

/** The hue of a cell's background. */
export async function hue(cell: Locator): Promise<Hue | "none"> {
  const colour = await cell.evaluate((element) => getComputedStyle(element).backgroundColor);
  const [red = 0, green = 0, blue = 0, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return alpha < 0.5 ? "none" : hueOf([red, green, blue]);
}

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe takes longer than most checks, so a document keeps it.
  const hasAxe = await page.evaluate(() => "axe" in window);
  if (!hasAxe) await page.evaluate(await readFile(AXE, "utf8"));
  const found = await page.evaluate(async () => {
    const axe = Reflect.get(window, "axe") as typeof Axe;
    // Every rule runs. This only spares describing what passed.
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  expect(found).toEqual([]);
}

export function storage(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
}

/** Fills storage before the app first starts, and not again after a reload. */
export async function preload(page: Page, entries: Record<string, string>): Promise<void> {
  await page.addInitScript((saved) => {
    if (localStorage.length > 0) return;
    for (const [name, text] of Object.entries(saved)) localStorage.setItem(name, text);
  }, entries);
}

export async function box(part: Locator) {
  const found = await part.boundingBox();
  if (!found) throw new Error(`${String(part)} is not on show`);
  return found;
}

/** Takes all the room that is left, as another project on the same origin might. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let [size, piece] = [2 ** 22, 0]; size >= 1; piece++) {
      try {
        localStorage.setItem(`filler ${piece}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

export function freeStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    const fillers = Object.keys(localStorage).filter((name) => name.startsWith("filler"));
    for (const name of fillers) localStorage.removeItem(name);
  });
}
