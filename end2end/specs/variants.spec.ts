import { CLEVER, DRAWN, FIRST_WINS, HOPELESS, PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry } from "../support/probes";
import { tap } from "../support/taps";

test.describe("Board and rules", () => {
  test.beforeEach(async ({ game }) => {
    await game.open("tic-tac-toe");
    await expect(game.field("Variant")).toBeHidden();
    await game.unfold("Board and rules");
  });

  test("on 4×4 it takes four in a row, and Reset Game keeps the board", async ({ game }) => {
    await game.choose("Variant", "4×4, four in a row");
    await game.board.click(`${FIRST_WINS} C2`);
    await expect(game.result).toHaveCount(0);
    await expect(game.field("Variant")).toBeDisabled();
    await game.board.click("D1");
    await game.board.expect("win", "A1 B1 C1 D1");
    await game.press("Reset Game");
    await expect(game.board.root.getByRole("gridcell")).toHaveCount(16);
  });

  test("in misère a line loses", async ({ game }) => {
    await game.choose("Variant", "Misère 3×3: a line loses");
    await game.board.click(FIRST_WINS);
    await expect(game.result).toHaveAttribute("data-result", "player-2");
  });

  test("a custom board takes only a line that fits", async ({ game }) => {
    await game.choose("Variant", "Custom");
    await game.choose("Line", "6");
    await expect(game.notice).toHaveText("A line of 6 does not fit on this board.");
    await expect(game.field("Line")).toHaveValue("3");
    await game.choose("Width", "15");
    await game.choose("Line", "6");
    await game.reload();
    await expect(game.board.root.getByRole("gridcell")).toHaveCount(45);
    await expect(game.turn).toContainText("15×3, 6 in a row");
  });

  test("players can take turns to start", async ({ game }) => {
    await game.field("Alternate who starts").check();
    await game.board.click(DRAWN);
    await game.press("Play again");
    await game.board.click("B2");
    await game.board.expect("o", "B2");
    await game.expectCounters("moves", 0, 1);
  });
});

test.describe("Ultimate", () => {
  test.beforeEach(({ game }) => game.open("ultimate"));

  test("a move shows where it sends the opponent, and the wrong board is refused", async ({
    game,
    page,
  }) => {
    await game.board.cell("D4").hover();
    await expect(page.locator(".target")).toHaveAttribute("d", /^M10 10h[^M]*$/);
    await expect(game.board.cell("D4")).toHaveAccessibleName(/sends to the top left board/);
    await game.board.click("D4 I9");
    await expect(game.notice).toContainText(
      "I9 is in the wrong board: the last move sends you to the top left board",
    );
    await expect(page.locator(".board .playable")).toHaveAttribute("d", /^M10 10h[^M]*$/);
    await game.board.click("D4");
    await game.expectCounters("moves", 1, 0);
  });

  test("a move that wins a board and points back at it frees the opponent", async ({ game }) => {
    await game.board.click("D4 B2 F6 H8 E5");
    await expect(game.turn).toContainText("any open board");
    await game.board.click("E4");
    await expect(game.notice).toContainText("already closed");
    await game.board.click("A9");
    await game.expectCounters("moves", 3, 3);
  });
});

test("in Gomoku six in a row wins too", async ({ game }) => {
  await game.open("gomoku");
  await game.board.click("J15 A1 K15 C1 L15 E1 N15 G1 O15 I1 M15");
  await game.board.expect("win", "J15 K15 L15 M15 N15 O15");
  await game.expectCounters("score", 1, 0);
});

for (const address of ["ultimate", "gomoku"]) {
  test(`in ${address} Clever beats Hopeless`, async ({ game, page }) => {
    await hurry(page);
    await game.open(address);
    await game.choose("Player 2", CLEVER);
    await game.choose("Player 1", HOPELESS);
    await expect(game.result).toHaveAttribute("data-result", "player-2", { timeout: 80_000 });
  });

  test(`in ${address} New Game during a long think takes effect at once`, async ({ game }) => {
    await game.open(address);
    await game.choose("Player 2", CLEVER);
    await game.board.click("E5");
    await game.press("New Game");
    await game.board.click("A1");
    await game.board.expect("x", "A1");
    await game.expectCounters("moves", 1, 1);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap on Gomoku's fine grid aims, and a second confirms", async ({ game }) => {
    await game.open("gomoku");
    for (const cell of ["H8", "G8"]) await tap(game.board.cell(cell));
    await expect(game.board.cell("G8")).toHaveAccessibleName(/aimed at/);
    await expect(game.tokens).toHaveCount(0);
    await tap(game.board.cell("G8"));
    await game.board.expect("x", "G8");
  });
});
