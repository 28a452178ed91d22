import type { Locator, Page } from "@playwright/test";
import { CLEVER, FIRST_WINS, HOPELESS, VIEW } from "../support/game-page";
import { expect, test } from "../support/play";
import { expectAccessible, hurry, preload, thinkBriefly } from "../support/probes";
import { allButLast, battle, hunt, linkTo, PEOPLE } from "../support/records";
import { FINISHED, OTHER_FLEET } from "../support/records";
import { challenges, inProgress } from "../support/saves";
import { FLEET, SHIPS } from "../support/sea-page";

const LINE_GAMES = ["tic-tac-toe", "ultimate", "gomoku", "four-in-a-row", "dots-and-boxes"];

test.beforeEach(({ page }) => hurry(page));

async function unfoldAll(page: Page) {
  for (const summary of await page.locator("summary").all()) await summary.click();
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`axe finds nothing in the ${colorScheme} theme`, () => {
    // Each theme is checked in one of the two layouts.
    test.use({
      colorScheme,
      viewport: { width: colorScheme === "light" ? 1280 : 375, height: 800 },
    });

    for (const [address, finished] of Object.entries(FINISHED)) {
      test(`in ${address}: in mid-game under the coach, at the end, and in review`, async ({
        sea,
        page,
      }) => {
        const grid = address === "battleship" ? sea.enemy : sea.board;
        await thinkBriefly(page);
        await sea.open(address);
        await sea.choose("Player 2", CLEVER);
        await sea.choose("Player 2 strength", "Medium");
        await unfoldAll(page);
        if (grid === sea.enemy) {
          await sea.press("Random fleet");
          await expectAccessible(page);
        }
        await grid.click(address === "dots-and-boxes" ? "B1" : "B2");
        await sea.press(VIEW);
        await sea.press("Hint");
        await expect(page.locator(".hint")).toHaveCount(1);
        await expectAccessible(page);
        await sea.restore(inProgress(address, finished));
        await expect(sea.result).toBeVisible();
        await unfoldAll(page);
        await expectAccessible(page);
        await sea.press("Review");
        await expect(page.locator(".comment")).not.toBeEmpty();
        await expectAccessible(page);
      });
    }

    test("on the other pages", async ({ sea, page }) => {
      await preload(page, {
        ...inProgress("battleship", battle(PEOPLE, ["A1", ""])),
        ...challenges(hunt(FLEET, allButLast(FLEET)), hunt(OTHER_FLEET, "A1")),
      });
      await sea.open("tic-tac-toe");
      await sea.board.click(FIRST_WINS);
      await sea.open("battleship");
      await sea.expectCurtain("Player 2");
      await expectAccessible(page);
      await sea.open("challenge");
      await expect(sea.turn).toContainText("Hide a fleet");
      await sea.press("Random fleet");
      await expectAccessible(page);
      await sea.open(linkTo("hunt", hunt(FLEET)));
      await sea.enemy.click("B9");
      await expect(sea.result).toBeVisible();
      await expectAccessible(page);
      for (const [address, sign] of Object.entries({
        "": ".card",
        daily: ".sea",
        statistics: ".record",
        learn: ".heat",
        analysis: ".best-lines strong:not(:empty)",
        nowhere: ".notice",
        "invite/gomoku": "button:has-text('Create link')",
      })) {
        await sea.open(address);
        await page.locator(sign).first().waitFor();
        await expectAccessible(page);
      }
      await sea.press("Create link");
      await sea.field("Invitation link").waitFor();
      await expectAccessible(page);
    });
  });
}

async function tabTo(target: Locator) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${String(target)}`);
}

/** Walks to a cell with the arrow keys, from wherever the grid's focus is, and presses Enter. */
async function walkTo(cell: Locator) {
  const page = cell.page();
  const place = (name: string | null) =>
    [Number(name?.charCodeAt(0)), Number(name?.slice(1))] as const;
  const [toColumn, toRow] = place(await cell.getAttribute("data-cell"));
  const [column, row] = place(await page.locator(":focus").getAttribute("data-cell"));
  for (let step = 0; step < Math.abs(toColumn - column); step++)
    await page.keyboard.press(toColumn > column ? "ArrowRight" : "ArrowLeft");
  for (let step = 0; step < Math.abs(toRow - row); step++)
    await page.keyboard.press(toRow > row ? "ArrowDown" : "ArrowUp");
  await page.keyboard.press("Enter");
}

test.describe("by keyboard alone, at 200% zoom, in forced colours", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2, forcedColors: "active" });

  for (const address of LINE_GAMES) {
    test(`${address} can be finished`, async ({ game, page }) => {
      await game.open(address);
      await tabTo(game.field("Player 2"));
      await page.keyboard.press("ArrowDown");
      await expect(game.field("Player 2")).toHaveValue(HOPELESS);
      await tabTo(game.board.root);
      await game.playOut(game.board, walkTo);
      await expect(game.speech).toContainText(/won|tie/);
      await tabTo(game.button("Play again"));
      await page.keyboard.press("Enter");
      await expect(game.board.root.locator(":focus")).toHaveCount(1);
    });
  }

  test("battleship can be finished", async ({ sea, page }) => {
    await sea.open("battleship");
    for (const [index, name] of SHIPS.entries()) {
      await tabTo(sea.ship(name));
      await page.keyboard.press("Enter");
      await page.keyboard.press("r");
      await walkTo(sea.own.cell(`${"ABCDE"[index]}1`));
    }
    await expect(sea.own.cell("A5")).toHaveAccessibleName("A5, Carrier");
    await tabTo(sea.enemy.root);
    await sea.playOut(sea.enemy, walkTo);
    await expect(sea.speech).toContainText("won");
  });
});

test("L repeats the last move, in the page's one live region", async ({ game, page }) => {
  await game.open("tic-tac-toe");
  await game.board.click("B2");
  await page.keyboard.press("l");
  await expect(game.speech.locator("p")).toHaveText([/played B2/, /played B2/]);
});
