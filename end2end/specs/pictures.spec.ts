// What each board looks like in its main states, judged from screenshots in both themes.

import { FIRST_WINS, VIEW, type Grid } from "../support/game-page";
import { differ, Picture } from "../support/picture";
import { expect, test } from "../support/play";
import { preload } from "../support/probes";
import { battle, LOST_ULTIMATE } from "../support/records";
import { inProgress } from "../support/saves";

// At twice the density a hairline has at least one pixel to itself.
test.use({ deviceScaleFactor: 2, viewport: { width: 1100, height: 720 } });

type Looks = (picture: Picture, cell: string) => boolean;

const inked: Looks = (picture, cell) => picture.hasInk(cell);

/** How the cells that match each selector must look. */
const LOOKS: Record<string, Looks> = {
  ':is([data-state~="x"], [data-state~="o"], [data-state~="miss"], :has(.note))': inked,
  '[data-state~="last"]:not([data-state~="win"], [data-state~="refused"])': (picture, cell) =>
    picture.coverage(cell, "yellow") > 0.1,
  '[data-state~="win"]': (picture, cell) => picture.coverage(cell, "green") > 0.1,
  '[data-state~="refused"]': (picture, cell) => picture.coverage(cell, "red") > 0.3,
  '[data-state~="hit"]': (picture, cell) => picture.coverage(cell, "red") > 0.03,
  '[data-state~="miss"]': (picture, cell) => picture.coverage(cell, "red") === 0,
  '[data-state=""][class=""]': (picture, cell) => !picture.hasInk(cell),
};

/** `more` adds what only this state must show, by selector. */
async function expectDrawn(grid: Grid, state: string, more: Record<string, Looks> = {}) {
  const page = grid.root.page();
  await page.mouse.move(0, 0);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const picture = await Picture.of(grid);
    const faults = picture.missingLines().map((pair) => `no line at ${pair}`);
    for (const [selector, looks] of Object.entries({ ...LOOKS, ...more })) {
      const cells = await grid.names(grid.root.locator(`[data-cell]${selector}`));
      if (selector in more && cells.length === 0) faults.push(`no cell is ${selector}`);
      const wrong = cells.filter((cell) => !looks(picture, cell));
      faults.push(...wrong.map((cell) => `${cell} does not look like ${selector}`));
    }
    expect.soft(faults.join(", "), `${state}, ${colorScheme}`).toBe("");
  }
}

const standsOutFrom =
  (other: string): Looks =>
  (picture, cell) =>
    differ(picture.ground(cell), picture.ground(other));

const hullsAgainst = (water: string): Record<string, Looks> => ({
  ':is([data-state~="ship"], [data-state~="sunk"])': (picture, cell) =>
    picture.contrast(cell, picture.ground(water)) > 0.5,
});

for (const { name, address, variant, middle, ending } of [
  { name: "3×3", address: "tic-tac-toe", middle: "A1 A2 B1 B2", ending: "C1" },
  {
    name: "5×5",
    address: "tic-tac-toe",
    variant: "5×5, four in a row",
    middle: `${FIRST_WINS} C2`,
    ending: "D1",
  },
  { name: "Gomoku", address: "gomoku", middle: "F8 F9 G8 G9 H8 H9 I8 I9", ending: "J8" },
]) {
  test(`${name} is drawn: empty, in play, under the coach and won`, async ({ game }) => {
    await game.open(address);
    if (variant) {
      await game.inFold("Board and rules", () => game.choose("Variant", variant));
    }
    await expectDrawn(game.board, "opening");
    await game.board.click(middle);
    await expectDrawn(game.board, "middle");
    await game.press(VIEW);
    await expect(game.board.cell(ending)).toHaveAccessibleName(/win in 1/);
    await expectDrawn(game.board, "coach's view", { ".value-win": inked });
    await game.press(VIEW);
    await game.board.click(ending);
    await expect(game.result).toBeVisible();
    await expectDrawn(game.board, "win");
  });
}

test("a refused cell is drawn red", async ({ game }) => {
  await game.openWithClockHeld("tic-tac-toe");
  await game.board.click("B2 A1 B2");
  await game.board.expect("refused", "B2");
  await expectDrawn(game.board, "refusal");
});

test("Ultimate is drawn: empty, sent to a board, under the coach, with a free choice and won", async ({
  game,
}) => {
  await game.open("ultimate");
  await expectDrawn(game.board, "opening");
  await game.board.click("D4 B2 F6 H8");
  await expectDrawn(game.board, "middle", { ".sends": inked });
  await game.press(VIEW);
  await expect(game.board.root.locator(".note").first()).toBeVisible();
  await expectDrawn(game.board, "coach's view");
  await game.press(VIEW);
  await game.board.click("E5");
  await expect(game.turn).toContainText("any open board");
  await expectDrawn(game.board, "free choice");
  await game.open(`game/${LOST_ULTIMATE}`);
  await expect(game.board.showing("win")).toHaveCount(27);
  await expectDrawn(game.board, "win");
});

test("Battleship is drawn while ships are placed", async ({ sea }) => {
  await sea.open("battleship");
  await expectDrawn(sea.own, "own grid, empty");
  await expectDrawn(sea.enemy, "enemy's grid, empty");
  await sea.placeFleet();
  await expectDrawn(sea.own, "own grid, placed", hullsAgainst("J10"));
});

test("Battleship is drawn with hits, misses and a sunk ship, and under the coach", async ({
  sea,
  page,
}) => {
  const game = battle(["human", "clever"], ["I10 J10 F2 B2", "A9 B9 C1 H5"]);
  await preload(page, inProgress("battleship", game));
  await sea.open("battleship");
  await expectDrawn(sea.own, "own grid", hullsAgainst("J1"));
  await expectDrawn(sea.enemy, "enemy's grid", hullsAgainst("J1"));
  await sea.press(VIEW);
  await expect(sea.own.root.locator(".note").first()).toBeVisible();
  await expect(sea.enemy.root.locator(".note").first()).toBeVisible();
  await expectDrawn(sea.own, "own grid, coach's view");
  await expectDrawn(sea.enemy, "enemy's grid, coach's view", { ".heat-5": standsOutFrom("A10") });
});
