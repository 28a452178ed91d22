import { readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { STATES } from "../gallery/states";
import { CLEVER, GamePage } from "../support/game-page";
import { expect, open, test } from "../support/hosted";
import { preload, thinkBriefly } from "../support/probes";
import { pseudo } from "../support/pseudo-language";
import { overflowsOn, wordsOn } from "../support/reading";
import { repository } from "../support/settings";

const LOCALES = path.join(repository, "locales");
const CODES = readdirSync(LOCALES).map((name) => path.basename(name, ".ftl"));

const switcher = (page: Page) => page.getByRole("combobox", { name: "Language" });

async function choose(page: Page, code: string): Promise<void> {
  await switcher(page).selectOption(code);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

test.describe("in a Swiss browser", () => {
  test.use({ locale: "de-CH", serviceWorkers: "allow" });

  test("only German is shown and downloaded, and it works offline", async ({
    page,
    context,
    host,
  }) => {
    let release: () => void = () => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/quadrille_bg.wasm", (route) => released.then(() => route.continue()));
    await page.goto("./#/battleship");
    await expect(page.locator("#loading")).toContainText(/Bleistift|Stift/);
    await expect(page).not.toHaveTitle(/games/);
    release();
    await expect(page.locator("h1")).toHaveText("Schiffe versenken");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await choose(page, "ru");
    const fetched = new Set(host.requests.flatMap((path) => /words-\w+/.exec(path) ?? []));
    expect([...fetched]).toEqual(["words-de", "words-ru"]);

    await host.close();
    await context.setOffline(true);
    await open(page, "./?again#/battleship");
    await expect(page.locator("h1")).toHaveText("Морской бой");
    await choose(page, "de");
  });
});

test("a change of language keeps the game and the focus, and reaches other tabs", async ({
  page,
  context,
}) => {
  const [game, other] = [new GamePage(page), await context.newPage()];
  await open(other, "./#/gomoku");
  await game.open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await game.board.click("A1");
  await switcher(page).focus();
  await choose(page, "ja");
  await expect(switcher(page)).toBeFocused();
  await expect(page.locator("[data-cell=B2]")).toHaveAttribute("data-state", /\bo\b/);
  await expect(page).not.toHaveTitle(/Tic-tac-toe/);
  await expect(other.locator("h1")).toHaveText("五目並べ");
  await game.reload();
  await expect(switcher(page)).toHaveValue("ja");
  await choose(page, "en");
  await game.expectCounters("moves", 1, 1);
});

test("two computers play on through a change of language", async ({ page }) => {
  const game = await new GamePage(page).open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await game.choose("Player 1", CLEVER);
  await game.press("Start now");
  await choose(page, "fr");
  await expect(game.result).toBeVisible({ timeout: 20_000 });
});

test("a language that does not arrive changes nothing", async ({ page, allowError }) => {
  allowError(/words-es/);
  await page.route("**/words-es-*", (route) => route.abort());
  const game = await new GamePage(page).open("");
  await switcher(page).selectOption("es");
  await expect(game.notice).toContainText("could not be loaded");
  await expect(switcher(page)).toHaveValue("en");
});

/** They hold between them every kind of text and control. */
const SAMPLED =
  /^(home-returning|tic-tac-toe-(lost|review)|(ultimate|battleship)-middle|battleship-(opening|review)|daily-opening|puzzles-(choice|gomoku)|analysis-new|distant-terms|statistics-returning|learn)$/;

/** These are read in every language, and the rest in the stretched one and the two longest. */
const CROWDED = ["home-returning", "tic-tac-toe-lost", "battleship-opening"];

for (const [name, { address, storage }] of Object.entries(STATES).filter(([name]) =>
  SAMPLED.test(name),
)) {
  const others = CROWDED.includes(name) ? CODES.filter((code) => code !== "en") : ["de", "ru"];

  test(`${name} has no word from the code, and fits 320 pixels in ${others.join(" ")}`, async ({
    page,
  }) => {
    await page.route("**/words-en-*", async (route) => {
      await route.fulfill({ body: pseudo(await (await route.fetch()).text()) });
    });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await thinkBriefly(page);
    await preload(page, storage ?? {});
    await open(page, `./#/${address}`);
    for (const code of ["en", ...others]) {
      await page.locator("select:has(option[lang])").selectOption(code);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await expect(page.locator(".loading")).toHaveCount(0);
      if (code === "en") {
        await expect(page.locator("progress")).toHaveCount(0, { timeout: 30_000 });
        expect((await wordsOn(page)).filter((text) => /[A-Za-z]{2}/.test(text))).toEqual([]);
      }
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await overflowsOn(page), code).toEqual([]);
    }
  });
}
