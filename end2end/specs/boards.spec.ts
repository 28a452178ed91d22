// The larger boards, where a finger, a stylesheet or a worker decides what happens.

import { CLEVER, PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { box, preload } from "../support/probes";
import { dots, lineGame, PEOPLE } from "../support/records";
import { inProgress } from "../support/saves";
import { tap } from "../support/taps";

test.use({ reducedMotion: "no-preference" });

test("stones, numbers and row 1 at the bottom keep the cells' names", async ({ game, page }) => {
  await game.open("gomoku");
  await game.board.click("A1 B2");
  await game.inFold("Board style", async () => {
    for (const style of ["Black and white stones", "Move numbers", "Row 1 at the bottom"]) {
      await game.field(style).check();
    }
  });
  await game.reload();
  await expect(game.board.cell("B2")).toHaveAccessibleName("B2, white stone, last move, move 2");
  const top = async (cell: string) => (await game.board.cell(cell).boundingBox())?.y ?? NaN;
  expect(await top("A1")).toBeGreaterThan(await top("A15"));
  await game.board.cell("A1").focus();
  await page.keyboard.press("ArrowUp");
  await expect(game.board.cell("A2")).toBeFocused();
});

test("New Game during a long think takes effect at once", async ({ game }) => {
  for (const address of ["ultimate", "gomoku"]) {
    await game.open(address);
    await game.choose("Player 2", CLEVER);
    await game.board.click("E5");
    await game.press("New Game");
    await game.board.click("A1");
    await game.board.expect("x", "A1");
    await game.expectCounters("moves", 1, 1);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap on Gomoku's fine grid aims, a second confirms, and one elsewhere lets go", async ({
    game,
    page,
  }) => {
    const words = page.locator(".message-line", { hasText: "Aiming at" });
    await game.open("gomoku");
    await tap(game.board.cell("C3"));
    await expect(words).toContainText("C3");
    await tap(game.turn);
    await expect(game.board.cell("C3")).not.toHaveAccessibleName(/aimed at/);
    await expect(words).toHaveCount(0);
    for (const cell of ["H8", "G8"]) await tap(game.board.cell(cell));
    await expect(game.board.cell("G8")).toHaveAccessibleName(/aimed at/);
    await expect(game.tokens).toHaveCount(0);
    await tap(game.board.cell("G8"));
    await game.board.expect("x", "G8");
  });

  test("on 20×20 a button confirms the aim, the computer replies, and a reload keeps it all", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open("gomoku");
    await game.choose("Player 2", CLEVER);
    await game.inFold("Rules", () => game.field("Board size").selectOption("20×20"));
    await tap(game.board.cell("T20"));
    await expect(game.tokens).toHaveCount(0);
    const [grid, button] = [await box(game.board.root), await box(game.button("Play T20"))];
    expect(button.y, "it covers no point").toBeGreaterThanOrEqual(grid.y + grid.height);
    await tap(game.button("Play T20"));
    await game.expectCounters("moves", 1, 1);
    await game.reload();
    await game.board.expect("x", "T20");
    await expect(game.board.cell("T20")).toBeInViewport({ ratio: 1 });
  });

  test("Gomoku can be played with one tap a move, which is felt", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.vibrate = () => Reflect.set(window, "wasFelt", true);
    });
    await game.open("gomoku");
    await game.inSheet("More", () => game.field("One tap a move").check());
    await game.reload();
    await game.board.cell("H8").tap();
    await game.board.expect("x", "H8");
    await page.waitForFunction(() => Reflect.has(window, "wasFelt"));
  });

  test("a double tap drops one disc", async ({ game, page }) => {
    await game.openWithClockHeld("four-in-a-row");
    await game.board.cell("D2").tap();
    await game.board.expect("x", "D6");
    await game.board.cell("D2").tap();
    await page.clock.runFor(600);
    await game.board.cell("A2").tap();
    await game.board.expect("o", "A6");
  });
});

test.describe("on the narrowest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("one tap draws the nearest line of the largest board", async ({ game, page }) => {
    await preload(page, inProgress("dots-and-boxes", lineGame("B1", PEOPLE, dots(6))));
    await game.open("dots-and-boxes");
    for (const [cell, across, down, line] of [
      ["F6", 0.8, 0.4, "G6"],
      ["J10", 0.4, 0.15, "J9"],
      ["C11", 0.5, 0.85, "C12"],
    ] as const) {
      const { x, y, width, height } = await box(game.board.cell(cell));
      await page.touchscreen.tap(x + across * width, y + down * height);
      await game.board.expect("last", line);
    }
  });
});
