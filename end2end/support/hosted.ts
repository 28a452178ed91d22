// For tests of the site as a whole, each of which has a host of its own to change or shut down.

import type { Page } from "@playwright/test";
import { CLEVER, GamePage } from "./game-page";
import { cutThinking } from "./probes";
import { type Host, serve } from "./server";
import { dist, subPath } from "./settings";
import { test as base, expect } from "./test";

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  host: async ({}, use) => {
    const host = await serve({ [subPath]: dist });
    await use(host);
    await host.close();
  },
  baseURL: async ({ host }, use) => {
    await use(host.origin + subPath);
  },
});

export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator("#frame")).toHaveCount(0);
}

/** Holds back the app's wasm until the returned function is called. */
export async function holdApp(page: Page): Promise<() => void> {
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/quadrille_bg.wasm", (route) => released.then(() => route.continue()));
  return release;
}

/** Opens the site and waits until its offline copy is in charge. */
export async function visit(page: Page, address = "./") {
  await open(page, address);
  const script = `${(await page.locator("html").getAttribute("data-root")) ?? ""}sw.js`;
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL), {
      intervals: [100],
    })
    .toBe(script);
}

/** Opens a game, makes one move against the computer, and waits for the worker's reply. */
export async function playOneRound(page: Page, game: string, site = "./") {
  await open(page, `${site}#/${game}`);
  await page.evaluate(cutThinking);
  const player = new GamePage(page);
  const atSea = game === "battleship";
  await (atSea ? player.press("Random fleet") : player.choose("Player 2", CLEVER));
  await player
    .grid(atSea ? "Enemy waters" : "Board")
    .open.first()
    .click();
  await player.expectCounters("moves", 1, 1);
}

/** Starts a worker as the app does, and returns its first message, or "error". */
export function startWorker(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    const address = document.querySelector<HTMLMetaElement>("meta[name=quadrille-worker]")?.content;
    const worker = new Worker(new URL(address ?? "", document.documentElement.dataset.root));
    return new Promise((resolve) => {
      worker.onmessage = (event) => {
        resolve(event.data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        resolve("error");
      };
    }).finally(() => {
      worker.terminate();
    });
  });
}

export { expect };
