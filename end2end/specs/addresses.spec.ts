// The real pages as ways into the one app, and what the address bar shows.

import type { Page } from "@playwright/test";
import { GamePage } from "../support/game-page";
import { expect, open, test, visit } from "../support/hosted";

const tile = (page: Page, name: string) => page.locator(".game-tile", { hasText: name }).first();
const language = (page: Page) => page.locator("html");

async function expectReply(page: Page) {
  const game = new GamePage(page);
  await game.board.open.first().click();
  await game.expectCounters("moves", 1, 1);
}

test("moving on changes the address and loads no page, and Back and Forward follow", async ({
  page,
  baseURL,
}) => {
  const [game, site] = [new GamePage(page), baseURL ?? ""];
  await open(page, "learn/");
  let loads = 0;
  page.on("load", () => loads++);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page).toHaveURL(`${site}#/progress`);
  await page.getByRole("link", { name: "Quadrille", exact: true }).click();
  await expect(tile(page, "Gomoku")).toHaveAttribute("href", `${site}gomoku/`);
  await tile(page, "Gomoku").click();
  await expectReply(page);

  await game.chooseLanguage("de");
  await expect(page).toHaveURL(`${site}de/gomoku/`);
  await page.goBack();
  await expect(page).toHaveURL(`${site}de/`);
  await expect(tile(page, "Gomoku")).toHaveAttribute("href", `${site}de/gomoku/`);
  await page.goForward();
  await expect(page.locator("[data-state~=x]")).toHaveCount(1);
  await page.evaluate(() => (location.hash = "#/battleship"));
  await expect(page.locator("h1")).toHaveText("Schiffe versenken");
  expect(loads).toBe(0);
  await game.reload();
  await expect(page.locator("h1")).toHaveText("Schiffe versenken");
});

test("Back returns to where a page was scrolled, and Forward passes a sheet that was left open", async ({
  page,
}) => {
  const [game, link] = [new GamePage(page), page.locator(".guide a[href$='/ultimate/']")];
  await open(page, "gomoku/");
  await link.click();
  await expect(page.locator("h1")).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();

  await game.press("Menu");
  await page.evaluate(() => (location.hash = "#/progress"));
  await expect(page.locator("h1")).toHaveText("Progress");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Gomoku");
  await page.goForward();
  await expect(page.locator("h1")).toHaveText("Progress");
});

test("a game's page opens however its address ends", async ({ page, host, allowError }) => {
  // Before the slash is added, the browser looks for files one folder too high.
  allowError(/404|preload/);
  for (const address of ["gomoku/", "ultimate/index.html?from=chat", "four-in-a-row"]) {
    await open(page, address);
    await expectReply(page);
  }
  host.addsSlashes = false;
  await open(page, "tic-tac-toe");
  await expect(page).toHaveURL(/\/tic-tac-toe\/$/);
  await expectReply(page);
});

test("a game's page seats the computer and saves nothing, and its #/ address two people", async ({
  page,
}) => {
  const [game, opponent] = [new GamePage(page), page.getByLabel("Player 2", { exact: true })];
  const expectSeated = async (player: RegExp) => {
    await expect(opponent.locator(":checked")).toHaveText(player);
    await game.reload();
    await expect(opponent.locator(":checked")).toHaveText(player);
  };
  await open(page, "tic-tac-toe/");
  await expectSeated(/Clever/);
  await expect(page.getByLabel("Player 2 strength").locator(":checked")).toHaveText("Easy");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.evaluate(() => (location.hash = "#/tic-tac-toe"));
  await expectSeated(/Human/);

  // What the player has set stays through a reload, but a new visit is for a new game.
  await open(page, "tic-tac-toe/");
  await game.choose("Player 2", "Human");
  await expectSeated(/Human/);
  await game.board.click("A1 B1 C1 B2 A2 C2 B3 A3");
  await open(page, "tic-tac-toe/?again");
  await game.board.click("C3");
  await game.reload();
  await expect(game.result).toBeVisible();
  await open(page, "tic-tac-toe/?later");
  await expectSeated(/Clever/);
  await game.expectCounters("moves", 0, 0);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("a real page keeps its language, but the root and a friend's link do not", async ({
    page,
    baseURL,
  }) => {
    for (const [address, code, shown] of [
      ["ru/gomoku/", "ru", "ru/gomoku/"],
      ["gomoku/", "en", "gomoku/"],
      ["./", "de", "de/"],
      ["ru/battleship/#/daily", "de", "de/battleship/#/daily"],
    ] as const) {
      await open(page, address);
      await expect(language(page)).toHaveAttribute("lang", code);
      await expect(page).toHaveURL(`${baseURL ?? ""}${shown}`);
    }
  });

  test("a page's language lasts through links and reloads, until another is chosen", async ({
    page,
  }) => {
    const game = new GamePage(page);
    await open(page, "ru/");
    await page.locator("nav a[href$='#/progress']").click();
    await game.reload();
    await expect(language(page)).toHaveAttribute("lang", "ru");
    await page.locator("select:has(option[lang])").selectOption("fr");
    await expect(page).toHaveURL(/\/fr\/#\/progress$/);
    await open(page, "ja/learn/");
    await expect(page).toHaveURL(/\/fr\/learn\/$/);
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("each page opens from one stored page, in a language that is stored", async ({
    page,
    context,
    host,
  }) => {
    await visit(page, "ru/learn/");
    const stored = () =>
      page.evaluate(async () => {
        const cache = await caches.open((await caches.keys()).join());
        return (await cache.keys()).flatMap(
          ({ url }) => /\.html|words-\w+|preview/.exec(url) ?? [],
        );
      });
    // The second file of words has the lessons' texts.
    await expect
      .poll(async () => (await stored()).sort())
      .toEqual([".html", "words-ru", "words-ru"]);
    await host.close();
    await context.setOffline(true);
    await open(page, "ru/learn/#/course/gomoku/five");
    await expect(page.locator(".lesson-text")).toContainText("Пять ваших в ряд");
    for (const address of ["ru/gomoku/", "ru/ultimate/index.html", "ru/four-in-a-row"]) {
      await open(page, address);
      await new GamePage(page).grid("Поле").open.first().click();
      await expect(page.locator("[data-state~=o]")).toHaveCount(1);
      expect(
        await page.evaluate(
          async () => (await document.fonts.load("bold 1em Literata", "A")).length,
        ),
      ).toBe(1);
    }
  });

  test("a page in a language that was never fetched opens in one that was", async ({
    page,
    host,
    allowError,
  }) => {
    allowError(/words-/);
    await visit(page, "ru/");
    await host.close();
    await open(page, "ja/battleship/");
    await expect(page.locator("h1")).toHaveText("Морской бой");
  });
});
