// The screen that the build puts in each real page, and the app's taking over from it.

import type { Page } from "@playwright/test";
import sharp from "sharp";
import { GamePage, PHONE } from "../support/game-page";
import { GAMES } from "../support/games";
import { holdApp, open } from "../support/hosted";
import { colourAt, differ } from "../support/picture";
import { expect, test } from "../support/test";

/** Opens a page whose app arrives only when the returned function is called. */
async function openEarly(page: Page, address: string) {
  const release = await holdApp(page);
  await page.goto(address);
  await expect(page.locator("#frame")).toHaveCount(1);
  return async () => {
    release();
    await expect(page.locator("#frame")).toHaveCount(0);
    await page.unrouteAll({ behavior: "wait" });
  };
}

async function pixels(page: Page) {
  const picture = await page.screenshot({ fullPage: true });
  return sharp(picture).removeAlpha().raw().toBuffer();
}

function countChanged(before: Buffer, after: Buffer): number {
  let changed = 0;
  for (let start = 0; start < before.length; start += 3) {
    if (before.readUIntLE(start, 3) === after.readUIntLE(start, 3)) continue;
    if (differ(colourAt(before, start), colourAt(after, start))) changed++;
  }
  return changed;
}

test.describe("a real page", { tag: "@rendered" }, () => {
  for (const [device, options, language] of [
    ["a desktop", { colorScheme: "light" }, ""],
    ["a phone", { ...PHONE, colorScheme: "dark" }, "ru/"],
  ] as const) {
    test.describe(`on ${device}`, () => {
      test.use(options);

      for (const name of ["", "puzzles/", ...GAMES.map((game) => `${game}/`)]) {
        test(`looks the same before and after the app: ./${language}${name}`, async ({ page }) => {
          const takeOver = await openEarly(page, `./${language}${name}`);
          const before = await pixels(page);
          await takeOver();
          const after = await pixels(page);
          expect(after.length).toBe(before.length);
          expect(countChanged(before, after)).toBe(0);
        });
      }
    });
  }

  test("keeps the latest tap on the board, and the computer replies to it", async ({ page }) => {
    const [takeOver, game] = [await openEarly(page, "./tic-tac-toe/"), new GamePage(page)];
    await expect(page.locator("#loading")).toBeHidden();
    await game.board.click("A1 B2");
    await expect(game.board.cell("B2")).toHaveCSS("outline-style", "dashed");
    await expect(game.board.cell("A1")).toHaveCSS("outline-style", "none");
    await expect(page.locator("#loading")).toBeVisible();
    await takeOver();
    await game.expectCounters("moves", 1, 1);
    await game.board.expect("x", "B2");
  });

  test("keeps a dropdown's choice, a key and the focus", async ({ page }) => {
    const [takeOver, game] = [await openEarly(page, "./tic-tac-toe/"), new GamePage(page)];
    await page.getByLabel("Player 1 token").selectOption("O");
    await game.board.cell("A1").press("Enter");
    await takeOver();
    await game.board.expect("o", "A1");
    await expect(game.board.cell("A1")).toBeFocused();
  });

  test("keeps a choice that follows a tap, which would lock it", async ({ page }) => {
    const [takeOver, game] = [await openEarly(page, "./tic-tac-toe/"), new GamePage(page)];
    await game.board.click("A1");
    await page.getByLabel("Player 1 token").selectOption("O");
    await takeOver();
    await game.board.expect("o", "A1");
  });

  test("keeps a button and then a cell, which it tells from its namesake", async ({ page }) => {
    const [takeOver, game] = [await openEarly(page, "./battleship/"), new GamePage(page)];
    await page.getByRole("button", { name: /^Destroyer/ }).click();
    await game.grid("Your waters").click("B2");
    await takeOver();
    await game.grid("Your waters").expect("ship", "B2 C2");
  });

  test("stays where it was scrolled to, and is never drawn half made", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 400 });
    const takeOver = await openEarly(page, "./learn/");
    await page.evaluate(() => {
      scrollTo(0, 300);
      const look = () => {
        if (document.querySelector(".loading")) console.error("A frame showed no page.");
        requestAnimationFrame(look);
      };
      look();
    });
    await takeOver();
    expect(await page.evaluate(() => scrollY)).toBe(300);
  });

  test("veils only the game that a player has saved", async ({ page }) => {
    const game = new GamePage(page);
    await open(page, "./tic-tac-toe/");
    await game.board.click("B2");
    await game.expectCounters("moves", 1, 1);
    const takeOver = await openEarly(page, "./tic-tac-toe/");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(page.locator("[role=grid]")).toBeHidden();
    await takeOver();
    await game.board.expect("x", "B2");
    await openEarly(page, "./gomoku/");
    await expect(page.locator("[role=grid]")).toBeVisible();
  });

  test("veils a game for a player with a name, but not for one with a language", async ({
    page,
  }) => {
    await openEarly(page, "./gomoku/");
    for (const [name, visible] of [
      ["", true],
      ["Ada", false],
    ] as const) {
      const profile = { version: 3, data: { names: [name, ""], language: "en" } };
      await page.evaluate((text) => {
        localStorage.setItem("quadrille:profile", text);
      }, JSON.stringify(profile));
      await page.reload();
      await expect(page.locator("[role=grid]")).toBeVisible({ visible });
    }
  });

  test("has a canonical address only for as long as it is true", async ({ page }) => {
    // The tests' build need not know its address.
    await page.route("**/gomoku/", async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace("<title>", '<link rel="canonical" href="./" /><title>');
      await route.fulfill({ body, contentType: "text/html" });
    });
    const canonical = page.locator("link[rel=canonical]");
    await open(page, "./gomoku/");
    await expect(canonical).not.toHaveCount(0);
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await expect(canonical).toHaveCount(0);
  });

  test("forgets a tap, and veils itself, once the address names another page", async ({ page }) => {
    const [takeOver, game] = [await openEarly(page, "./tic-tac-toe/"), new GamePage(page)];
    await game.board.click("B2");
    await page.evaluate(() => (location.hash = "#/gomoku"));
    await expect(page.locator("h1")).toBeHidden();
    await expect(page.locator("[role=grid]")).toBeHidden();
    await takeOver();
    await game.board.click("H8");
    await game.board.expect("x", "H8");
  });

  test("shows no words to a player who has chosen another language", async ({ page }) => {
    await open(page, "./");
    await page.getByLabel("Language").selectOption("de");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await openEarly(page, "./ru/gomoku/");
    await expect(page.locator("h1")).toBeHidden();
    await expect(page.locator("#loading")).toContainText(/Bleistift|Stift/);
  });

  test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });

    test("has its board and its rules, and leads to the others", async ({ page }) => {
      await page.goto("./");
      await page.locator(".game-tile", { hasText: "Battleship" }).click();
      for (const name of ["Your waters", "Enemy waters"]) {
        await expect(page.locator(`[role=grid][aria-label="${name}"] [data-cell]`)).toHaveCount(
          100,
        );
      }
      await expect(page.locator("[data-cell=B2]").first()).toHaveAccessibleName(/^B2, /);
      await expect(page.getByRole("heading", { name: "How to win" })).toBeVisible();
      await page.getByRole("link", { name: "Gomoku", exact: true }).click();
      await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
    });
  });
});
