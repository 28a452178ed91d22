import { readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { STATES } from "../gallery/states";
import { CLEVER, FIRST_WINS, GamePage } from "../support/game-page";
import { expect, holdApp, open, test } from "../support/hosted";
import { preload, thinkBriefly } from "../support/probes";
import { pseudo } from "../support/pseudo-language";
import { misfitsOn, switchLanguage, wordsOn } from "../support/reading";
import { lineGame, linkTo } from "../support/records";
import { repository } from "../support/settings";

const LOCALES = path.join(repository, "locales");
const CODES = readdirSync(LOCALES).map((name) => path.basename(name, ".ftl"));

const switcher = (page: Page) => page.getByRole("combobox", { name: "Language" });

const choose = (page: Page, code: string) => new GamePage(page).chooseLanguage(code);

test.describe("in a Swiss browser", () => {
  test.use({ locale: "de-CH", serviceWorkers: "allow" });

  test("only German is shown and downloaded, and it works offline", async ({
    page,
    context,
    host,
  }) => {
    const release = await holdApp(page);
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

test("Chinese is chosen by script and region", async ({ page }) => {
  await page.addInitScript(() => {
    const tag = new URLSearchParams(location.search).get("browser");
    Object.defineProperty(navigator, "languages", { value: [tag] });
  });
  // The loader chooses before the app is there.
  await holdApp(page);
  const tags = {
    "zh-Hant": ["zh-TW", "zh-hk", "zh-MO", "zh-Hant", "zh-Hant-CN"],
    zh: ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"],
    de: ["de-DE@euro"],
  };
  for (const [code, browsers] of Object.entries(tags)) {
    for (const tag of browsers) {
      await page.goto(`./?browser=${tag}#/gomoku`, { waitUntil: "commit" });
      await expect(page.locator("#loading[data-status]")).toBeAttached();
      await expect(page.locator("html"), tag).toHaveAttribute("lang", code);
    }
  }
  // Another app's fragment is no route, so a real page keeps its own language.
  await page.goto("ru/gomoku/?browser=zh#_=_", { waitUntil: "commit" });
  await expect(page.locator("#loading[data-status]")).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
});

test.describe("in a Taiwanese browser", () => {
  test.use({ locale: "zh-TW" });

  test("Gomoku starts with stones, and choices of style and language stay", async ({ page }) => {
    await open(page, "zh-hant/gomoku/");
    await expect(page).toHaveURL(/\/zh-Hant\/gomoku\/$/);
    await expect(page.locator(".goban")).toBeVisible();
    await page.getByRole("button", { name: "顯示 X 和 O" }).click();
    await choose(page, "zh");
    await open(page, "./?again#/gomoku");
    await expect(page.getByRole("button", { name: "显示黑白棋子" })).toBeVisible();
    await expect(page.locator(".goban")).toHaveCount(0);
  });

  test("Gomoku's picture has stones until the player chooses X and O", async ({ page }) => {
    const stones = page.locator(".game-tile .stones");
    const tile = page.locator(".game-tile:has(.stones)");
    await open(page, "zh-Hant/");
    await expect(stones).toBeVisible();
    await expect(tile.locator(".glyph-x").first()).toBeHidden();
    await tile.click();
    await page.getByRole("button", { name: "顯示 X 和 O" }).click();
    await page.goBack();
    await expect(tile.locator(".glyph-x").first()).toBeVisible();
    await expect(stones).toBeHidden();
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
  await game.button("Menu").click();
  await switcher(page).focus();
  await switcher(page).selectOption("ja");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(switcher(page)).toBeFocused();
  await game.closeSheet();
  await expect(page.locator("[data-cell=B2]")).toHaveAttribute("data-state", /\bo\b/);
  await expect(page).not.toHaveTitle(/Tic-tac-toe/);
  await expect(other.locator("h1")).toHaveText("五目並べ");
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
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

test("a review keeps its place through a change of language", async ({ page }) => {
  const game = await new GamePage(page).open(linkTo("review", lineGame(FIRST_WINS)));
  await game.button("Learn from your mistakes").waitFor();
  await game.press("Next move");
  await choose(page, "de");
  await expect(page.locator(".badge")).toHaveText("guter Zug");
  await expect(page.locator(".stepper p")).toHaveText("3 / 5");
});

test("a language that does not arrive changes nothing", async ({ page, allowError }) => {
  allowError(/words-es/);
  await page.route("**/words-es-*", (route) => route.abort());
  const game = await new GamePage(page).open("");
  await switcher(page).selectOption("es");
  await expect(game.notice).toContainText("could not be loaded");
  await expect(switcher(page)).toHaveValue("en");
});

test("a page whose words do not arrive says so, in its own language", async ({
  page,
  allowError,
}) => {
  allowError(/words-/);
  await page.route("**/words-ru-*", (route) => route.abort());
  await page.goto("./ru/gomoku/");
  await expect(page.locator("#loading")).toHaveAttribute("data-status", "failed");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
});

/** They hold between them every kind of text and control. */
const SAMPLED =
  /^(home-returning|tic-tac-toe-(opening|lost|review)|(ultimate|battleship)-middle|(four-in-a-row|battleship|battleship-own)-opening|battleship-review|daily-opening|puzzles-(ideas|gomoku)|analysis-new|bots-(exercise|tournament-new)|battleship-clock|distant-terms|room-terms|statistics-returning|learn|course|lesson-(idea|position|battleship|minimax))$/;

/** Their sheet of More is read too. */
const WITH_SHEET = /^(tic-tac-toe|battleship|battleship-own)-opening$/;

for (const [name, { address, storage }] of Object.entries(STATES).filter(([name]) =>
  SAMPLED.test(name),
)) {
  test(`${name} has no word from the code, and fits 320 pixels in every language`, async ({
    page,
  }) => {
    const game = new GamePage(page);
    const misfits = async () => {
      await expect(page.locator(".loading, progress")).toHaveCount(0, { timeout: 30_000 });
      await page.evaluate(() => document.fonts.ready);
      const found = await misfitsOn(page);
      if (!WITH_SHEET.test(name)) return found;
      await page.locator(".tools > button").last().click();
      await page.getByRole("dialog").waitFor();
      found.push(...(await misfitsOn(page)));
      await game.closeSheet();
      return found;
    };
    await page.route("**/words-en-*", async (route) => {
      await route.fulfill({ body: pseudo(await (await route.fetch()).text()) });
    });
    await page.setViewportSize({ width: 320, height: 568 });
    await thinkBriefly(page);
    await preload(page, storage ?? {});
    await open(page, `./#/${address}`);
    // A language that is longer than any of ours may be cut short, but must not spill.
    const stretched = (await misfits()).filter((it) => /^overflows|sideways/.test(it));
    expect((await wordsOn(page)).filter((text) => /[A-Za-z]{2}/.test(text))).toEqual([]);
    await page.unroute("**/words-en-*");

    const found = stretched.map((it) => `stretched: ${it}`);
    for (const code of CODES) {
      await switchLanguage(page, code);
      found.push(...(await misfits()).map((it) => `${code}: ${it}`));
    }
    expect(found).toEqual([]);
  });
}

test("the check of fit finds each kind of fault", async ({ page }) => {
  await page.setContent(`
    <button style="width: 30px; white-space: nowrap">Spilling</button>
    <p style="width: 30px; overflow: hidden; text-overflow: ellipsis">Shortened</p>
    <p style="width: 30px; overflow-wrap: anywhere">Splitting</p>
    <p><a>One</a><a>Two</a></p>
    <select style="width: 30px"><option>Chosen</option></select>
    <p>Nothing is wrong with <b>this</b>.</p>`);
  expect(await misfitsOn(page)).toEqual([
    "overflows: Spilling",
    "cut: Shortened",
    "broken: Splitting",
    "touching: One and Two",
    "cut: Chosen",
  ]);
});
