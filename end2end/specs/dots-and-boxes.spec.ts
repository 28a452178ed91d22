import { PHONE, VIEW } from "../support/game-page";
import { expect, test } from "../support/play";
import { box, hurry, preload } from "../support/probes";
import { dots, DOTS_OPENED, DOTS_WON, lineGame, PEOPLE } from "../support/records";
import { inProgress } from "../support/saves";

const PAGE = "dots-and-boxes";

test("two people play a whole game on a board of their choice", async ({ game }) => {
  await game.open(PAGE);
  await expect(game.board.root.getByRole("gridcell")).toHaveCount(9 * 9);
  await game.unfold("Board and rules");
  await game.choose("Boxes across", "3");
  await game.choose("Boxes down", "3");
  await game.board.click(DOTS_WON);
  await expect(game.result).toHaveAttribute("data-result", "player-1");
  await expect(game.result).toContainText("7 to 2");
  await game.reload();
  await expect(game.field("Boxes won by X")).toHaveText("7");
  await expect(game.field("Boxes won by O")).toHaveText("2");
});

test("Undo goes back past a computer's run of captures", async ({ game, page }) => {
  await hurry(page);
  await preload(page, inProgress(PAGE, lineGame(DOTS_OPENED, ["human", "medium"], dots(3))));
  await game.open(PAGE);
  await game.board.click("C2 E2 G2 A4");
  await expect(game.result).toHaveAttribute("data-result", "player-2");
  await game.press("Undo");
  await expect(game.field("Boxes won by X")).toHaveText("3");
  await expect(game.field("Boxes won by O")).toHaveText("0");
  await expect(game.board.cell("A4")).toHaveAttribute("data-state", "");
  await expect(game.turn).toContainText("Your turn");
});

test("the view shows the chains, and a hint explains declining", async ({ game, page }) => {
  await preload(page, inProgress(PAGE, lineGame(`${DOTS_OPENED} C2`, PEOPLE, dots(3))));
  await game.open(PAGE);
  await game.press(VIEW);
  await expect(game.board.cell("D4")).toHaveAccessibleName(/in a chain of 6/);
  await game.press("Hint");
  await expect(game.speech).toContainText("G2 declines the last two boxes to keep control");
});

test.describe("on the narrowest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("one tap draws the nearest line of the largest board", async ({ game, page }) => {
    await preload(page, inProgress(PAGE, lineGame("B1", PEOPLE, dots(6))));
    await game.open(PAGE);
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
