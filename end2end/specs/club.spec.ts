// Gomoku as clubs play it: exactly five, Renju, Swap2, and stones.

import { alternate, test as distantTest } from "../support/distant";
import { CLEVER, type GamePage } from "../support/game-page";
import { expect, test } from "../support/play";

async function openWith(game: GamePage, line: string, swap2 = false): Promise<void> {
  await game.open("gomoku");
  await game.unfold("Rules");
  await game.choose("Winning line", line);
  if (swap2) await game.field("Swap2 opening").check();
}

test("six in a row does not win under exactly five", async ({ game }) => {
  await openWith(game, "Exactly five");
  await game.board.click("A8 A1 B8 C1 C8 E1 E8 G1 F8 I1 D8");
  await game.expectCounters("moves", 6, 5);
  await expect(game.result).toHaveCount(0);
});

test("Renju marks a forbidden point, refuses it, and survives a reload", async ({ game }) => {
  await openWith(game, "Renju");
  await game.board.click("F8 A1 G8 A3 H6 A5 H7 A7");
  await game.reload();
  await expect(game.board.cell("H8")).toHaveAccessibleName("H8, empty, forbidden: two open threes");
  await game.board.click("H8");
  await expect(game.notice).toHaveText("H8 is forbidden to Black: it would make two open threes.");
  await game.board.click("O15 H8");
  await expect(game.board.cell("H8")).toHaveAccessibleName(/white stone/);
});

test("Swap2 leads two people through every choice", async ({ game, page }) => {
  await openWith(game, "Five or more", true);
  await expect(game.turn).toContainText("Black stone 1 of 3");
  await game.board.click("H8 H9 J10 A1");
  await expect(game.notice).toHaveText("A1 must wait until a side has been chosen.");
  await game.press("Place two more");
  await game.board.click("A1 K11");
  await expect(game.button("Place two more")).toHaveCount(0);
  await game.press("Take White");
  await expect(game.turn).toContainText("Player 1 (White) to move");
  await game.press("Undo");
  await game.press("Take Black");
  await game.board.click("A2 I9 A3 L12");
  await expect(game.result).toHaveAttribute("data-result", "player-1");
  await game.press("Review");
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("Take Black");
});

test("the computer chooses a side, and offers an opening", async ({ game }) => {
  await openWith(game, "Exactly five", true);
  await game.choose("Player 2", CLEVER);
  await game.board.click("H8 A1 I9");
  await expect(game.turn).toContainText("Your turn (White)");
  await game.press("New Game");
  await game.choose("Player 1", CLEVER);
  await game.choose("Player 2", "Human");
  await expect(game.button("Take Black")).toBeVisible();
  await expect(game.tokens).toHaveCount(3);
});

test("stones, numbers and row 1 at the bottom keep the cells' names", async ({ game, page }) => {
  await game.open("gomoku");
  await game.board.click("A1 B2");
  await game.unfold("Board style");
  for (const style of ["Black and white stones", "Move numbers", "Row 1 at the bottom"]) {
    await game.field(style).check();
  }
  await game.reload();
  await expect(game.board.cell("B2")).toHaveAccessibleName("B2, white stone, last move, move 2");
  const top = async (cell: string) => (await game.board.cell(cell).boundingBox())?.y ?? NaN;
  expect(await top("A1")).toBeGreaterThan(await top("A15"));
  await game.board.cell("A1").focus();
  await page.keyboard.press("ArrowUp");
  await expect(game.board.cell("A2")).toBeFocused();
});

distantTest("Swap2 is played between two devices", async ({ meet }) => {
  const [ann, bob] = await meet("gomoku", (ann) => ann.field("Swap2 opening").check());
  for (const cell of ["H8", "A1", "I8"]) await ann.move(cell);
  await expect(ann.button("Take Black")).toHaveCount(0);
  await bob.press("Take Black");
  await alternate([ann, bob], "A2 J8 A3 K8 A5 L8");
  await expect(ann.result).toHaveAttribute("data-result", "player-2");
});
