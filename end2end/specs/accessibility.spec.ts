import type { Locator, Page } from "@playwright/test";
import { STATES } from "../gallery/states";
import type { Game } from "../monkey/record";
import { CLEVER, HOPELESS, VIEW } from "../support/game-page";
import { GAMES } from "../support/games";
import { expect, test } from "../support/play";
import { expectAccessible, hurry, preload, thinkBriefly } from "../support/probes";
import { allButLast, battle, hunt, linkTo, PEOPLE } from "../support/records";
import { FINISHED, OTHER_FLEET } from "../support/records";
import { challenges, inProgress } from "../support/saves";
import { FLEET, SHIPS, WATER } from "../support/sea-page";

test.beforeEach(({ page }) => hurry(page));

async function unfoldAll(page: Page) {
  for (const summary of await page.locator("summary").all()) await summary.click();
}

/** Each theme is checked in one of the two layouts. */
async function expectAccessibleInBothThemes(page: Page) {
  for (const [colorScheme, width] of [
    ["dark", 375],
    ["light", 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectAccessible(page);
  }
}

/** The other games share tic-tac-toe's result and review. */
const ENDINGS: Partial<Record<string, Game>> = {
  "tic-tac-toe": FINISHED["tic-tac-toe"],
  battleship: FINISHED.battleship,
};

for (const address of GAMES) {
  test(`axe finds nothing in ${address}`, async ({ sea, page }) => {
    const grid = address === "battleship" ? sea.enemy : sea.board;
    await thinkBriefly(page);
    await sea.open(address);
    await sea.choose("Player 2", CLEVER);
    await sea.choose("Player 2 strength", "Medium");
    await unfoldAll(page);
    if (grid === sea.enemy) {
      await sea.press("Random fleet");
      await expectAccessibleInBothThemes(page);
    }
    await grid.open.first().click();
    await sea.press(VIEW);
    await sea.press("Hint");
    await expect(page.locator(".hint")).toHaveCount(1);
    await expectAccessibleInBothThemes(page);
    const finished = ENDINGS[address];
    if (!finished) return;
    await sea.restore(inProgress(address, finished));
    await expect(sea.result).toBeVisible();
    await unfoldAll(page);
    await expectAccessibleInBothThemes(page);
    await sea.press("Review");
    await expect(page.locator(".comment")).not.toBeEmpty();
    await expectAccessibleInBothThemes(page);
  });
}

test("axe finds nothing behind the curtain or in a challenge", async ({ sea, page }) => {
  await preload(page, {
    ...inProgress("battleship", battle(PEOPLE, ["A1", ""])),
    ...challenges(hunt(FLEET, allButLast(FLEET)), hunt(OTHER_FLEET, "A1")),
  });
  await sea.open("battleship");
  await sea.expectCurtain("Player 2");
  await expectAccessibleInBothThemes(page);
  await sea.open("challenge");
  await expect(sea.turn).toContainText("Hide a fleet");
  await sea.inSheet("More", () => page.locator("#fleet").selectOption("Ten ships, Russian style"));
  await sea.press("Random fleet");
  await expectAccessibleInBothThemes(page);
  await sea.open(linkTo("hunt", hunt(FLEET)));
  await sea.enemy.click("B9");
  await expect(sea.result).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("axe finds nothing on the other pages", async ({ game, page }) => {
  await preload(page, STATES["statistics-returning"]?.storage ?? {});
  for (const [address, sign] of Object.entries({
    "": ".card",
    daily: ".sea",
    statistics: ".record",
    learn: ".course-summary",
    "course/gomoku": ".lesson-list",
    "course/four-in-a-row/odd-and-even": ".odd-row",
    "course/computer/counting": ".heat",
    analysis: ".best-lines strong:not(:empty)",
    bots: ".editor",
    "bots/exercises": ".bot-steps",
    nowhere: ".notice",
    room: "button:has-text('Create room')",
    "invite/gomoku": "button:has-text('Create link')",
  })) {
    await game.open(address);
    await page.locator(sign).first().waitFor();
    await expectAccessibleInBothThemes(page);
  }
  await game.press("Create link");
  await game.field("Invitation link").waitFor();
  await expectAccessibleInBothThemes(page);
});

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

  for (const address of ["tic-tac-toe", "four-in-a-row"]) {
    test(`${address} can be finished`, async ({ game, page }) => {
      await game.open(address);
      await tabTo(game.field("Player 2"));
      await page.keyboard.press("ArrowDown");
      await expect(game.field("Player 2")).toHaveValue(HOPELESS);
      await tabTo(game.board.root);
      await game.playOut(game.board, walkTo);
      await expect(game.speech).toContainText(/You won|You lost|tie/);
      await tabTo(game.button("Play again"));
      await page.keyboard.press("Enter");
      await expect(game.board.root.locator(":focus")).toHaveCount(1);
    });
  }

  test("battleship can be placed, begun and finished", async ({ sea, page }) => {
    await sea.open("battleship");
    for (const [index, name] of SHIPS.entries()) {
      await tabTo(sea.ship(name));
      await page.keyboard.press("Enter");
      await page.keyboard.press("r");
      await walkTo(sea.own.cell(`${"ABCDE"[index]}1`));
    }
    await expect(sea.own.cell("A5")).toHaveAccessibleName("A5, Carrier");
    await tabTo(sea.enemy.root);
    await walkTo(sea.enemy.cell("E5"));
    await sea.expectCounters("moves", 1, 1);
    await sea.restore(
      inProgress("battleship", battle(["human", "hopeless"], [allButLast(OTHER_FLEET), WATER])),
    );
    await tabTo(sea.enemy.root);
    await walkTo(sea.enemy.cell("J10"));
    await expect(sea.speech).toContainText("won");
  });
});
