// A game in the frame of a page on another origin, made from the line that About gives.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { GamePage, Grid } from "../support/game-page";
import { GAMES } from "../support/games";
import { test as base, expect } from "../support/hosted";
import { expectAccessible, hurry, preload, storage } from "../support/probes";
import { lineGame } from "../support/records";
import { inProgress } from "../support/saves";
import { serve } from "../support/server";

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox";

/** Publishes a page on another origin, and gives its address. */
const test = base.extend<{ publish: (body: string) => Promise<string> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  publish: async ({}, use, { outputDir }) => {
    await mkdir(outputDir, { recursive: true });
    const blog = await serve({ "/": outputDir });
    await use(async (body) => {
      const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
      await writeFile(path.join(outputDir, "index.html"), head + body);
      return `${blog.origin}/`;
    });
    await blog.close();
  },
});

test.use({ serviceWorkers: "allow" });

test("About's line plays a game in a sandboxed frame with no storage", async ({
  page,
  browser,
  watch,
  publish,
}) => {
  const site = await new GamePage(page).open("");
  await site.press("Menu");
  await page.getByRole("link", { name: "About" }).click();
  await site.choose("Strength", "Full");
  await site.choose("Language of the game", "Русский");
  await expectAccessible(page);
  const line = await site.field("Line to copy").inputValue();

  const device = await browser.newContext({ locale: "de" });
  watch(device);
  await hurry(device);
  await device.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const reader = await device.newPage();
  const blog = await publish(line.replace("<iframe", `<iframe sandbox="${SANDBOX}"`));
  await reader.goto(blog);
  const entries = await reader.evaluate(() => history.length);
  const frame = reader.frameLocator("iframe");
  const board = new Grid(frame.getByRole("grid"));
  await expect(frame.locator(".embed-strip h1")).toHaveText("Крестики-нолики");
  await expect(frame.getByRole("banner").or(frame.locator("[data-notice]"))).toHaveCount(0);

  await frame.getByRole("button", { name: "Ещё" }).click();
  await expect(frame.getByRole("dialog")).toBeVisible();
  await reader.keyboard.press("Escape");
  await board.click("A1");
  await board.expect("o", "B2");
  await board.click("B1");
  await board.expect("o", "B2 C1");
  await board.click("C3");
  await expect(frame.locator("[data-result=player-2]")).toBeVisible();
  expect(await reader.evaluate(() => history.length)).toBe(entries);
  expect(device.serviceWorkers()).toEqual([]);

  const opened = device.waitForEvent("page");
  await frame.getByRole("link").click();
  await expect(await opened).toHaveURL(/\/ru\/tic-tac-toe\/$/);
  expect(reader.url()).toBe(blog);
  await device.close();
});

test("where it has storage, it neither shows nor changes the player's own game", async ({
  page,
}) => {
  const game = new GamePage(page);
  await preload(page, inProgress("tic-tac-toe", lineGame("B2")));
  await game.open("tic-tac-toe");
  await game.chooseLanguage("fr");
  const before = await storage(page);
  await page.goto("./tic-tac-toe/#/embed/tic-tac-toe/hard");
  await expect(game.field("Player 2 strength")).toHaveValue("Hard");
  await expect(page.getByRole("button", { name: "Reset Game" })).toHaveCount(0);
  await game.choose("Player 2 strength", "Full");
  await game.press("Mute");
  await game.board.click("A1");
  await game.board.expect("o", "B2");
  expect(await storage(page)).toEqual(before);
});

test("every game fits a frame of 360 by 560", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  const size = () =>
    page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
  for (const game of GAMES) {
    await page.goto(`./de/${game}/#/embed/${game}/hard`);
    await page.locator(".embed-strip").waitFor();
    await page.getByRole("grid").first().waitFor();
    expect.soft(await size(), game).toEqual([360, 560]);
  }
  await expectAccessible(page);
});
