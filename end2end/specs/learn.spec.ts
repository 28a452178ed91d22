// The page on how the computer thinks: the game tree, and the adviser for a game on paper.

import { FIRST_WINS, WORKER } from "../support/game-page";
import { expect, test } from "../support/play";

const MARK = "Mark the next cell as";

test("the game tree unfolds, and counts what alpha-beta saves", async ({ game, page }) => {
  await game.open("learn");
  await game.press("Empty the board");
  await expect(
    page.getByText(/With best play: draw\. Minimax visits 549,946 positions/),
  ).toBeVisible();
  await game.board.click("A1 A2");
  await expect(page.getByText(/With best play: X wins/)).toBeVisible();
  await page.getByRole("button", { name: /^X at B1/ }).click();
  await expect(page.locator(".tree .tree > li")).toHaveCount(6);
});

test("minimax plays itself through an endgame, and a link opens a position", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("learn");
  await game.field("Alpha-beta").check();
  await game.press("Play");
  const narration = page.locator(".narration");
  await expect(async () => {
    await page.clock.runFor(1100);
    await expect(narration).toContainText("The position is worth", { timeout: 50 });
  }).toPass({ intervals: [0] });
  await expect(narration).toContainText("14 of 16");
  await expect(game.button("Play")).toBeVisible();

  await game.press("Back a move");
  await page.goto(await game.share(".lesson .message-line"));
  await page.reload();
  await expect(page.locator(".diagram .level").first()).toHaveText("MIN");
});

test("the adviser counts layouts, notices a contradiction, undoes, and is saved", async ({
  sea,
  page,
}) => {
  await sea.open("learn");
  const findings = page.locator(".adviser-findings");
  await expect(findings).toContainText("30,093,975,536 layouts fit");
  await sea.enemy.click("A2 B1");
  await expect(sea.enemy.cell("A1")).toHaveAccessibleName(/, 0% chance/);
  await sea.choose(MARK, "Hit");
  await sea.enemy.click("A1");
  await expect(sea.notice).toContainText(/contradict|no fleet|no layout/i);
  await sea.press("Undo");
  await sea.reload();
  await sea.enemy.expect("miss", "A2 B1");
  await expect(findings).toContainText(/^2\d,[\d,]+ layouts fit/);
});

test("a finished game's tree is one position", async ({ game, page }) => {
  await game.open("learn");
  await game.press("Empty the board");
  await game.board.click(FIRST_WINS);
  await expect(page.getByText(/^With best play/)).toContainText(/visits 1 position\b/);
});

test("the adviser lists the ships that are sunk", async ({ sea, page }) => {
  await sea.open("learn");
  await sea.choose(MARK, "Hit");
  await sea.enemy.click("B2");
  await sea.choose(MARK, "Sank the Destroyer");
  await sea.enemy.click("B3");
  const ships = page.getByRole("list", { name: "Enemy fleet" }).getByRole("listitem");
  await expect(ships).toHaveCount(5);
  await expect(ships.filter({ hasText: "sunk" })).toHaveText([/Destroyer/]);
});

test("any of the adviser's marks can be changed or erased, and each change undone", async ({
  sea,
}) => {
  const expectMarks = async (misses: string, hits: string) => {
    await sea.enemy.expect("miss", misses);
    await sea.enemy.expect("hit", hits);
  };
  await sea.open("learn");
  await sea.enemy.click("C3 E5 G7");
  await sea.choose(MARK, "Hit");
  await sea.enemy.click("E5");
  await expectMarks("C3 G7", "E5");
  await sea.choose(MARK, "Not fired at");
  await sea.enemy.click("C3");
  await expectMarks("G7", "E5");
  await sea.press("Undo");
  await expectMarks("C3 G7", "E5");
  await sea.press("Undo");
  await expectMarks("C3 E5 G7", "");
});

test("both lessons can try again after the worker has failed", async ({
  sea,
  page,
  context,
  allowError,
}) => {
  allowError(WORKER);
  await context.route(WORKER, (route) => route.abort());
  await sea.open("learn");
  await expect(sea.notice.first()).toContainText("cannot start");
  const retry = sea.button("Try again").first();
  await expect(retry).toBeVisible();
  await context.unroute(WORKER);
  // The lessons fail one after the other, and each may have a button of its own.
  await expect(async () => {
    if (await retry.isVisible()) await retry.click();
    expect(await page.getByRole("main").innerText()).toMatch(
      /With best play: X wins[^]*layouts fit/,
    );
  }).toPass();
});

test("the long chain's lesson is lost by greed and won by declining", async ({ game, page }) => {
  await game.open("learn");
  const lesson = page.locator("section", { hasText: "The long chain" });
  const grid = game.grid("Dots and Boxes lesson");
  await expect(lesson).toContainText("You can win from here.");
  await grid.click("C2 E2");
  await expect(lesson).toContainText("the computer now wins");
  await lesson.getByRole("button", { name: "Start again" }).click();
  await grid.click("C2 G2");
  await expect(lesson.getByLabel("Boxes won by O")).toHaveText("2");
  await expect(grid.root).toHaveAttribute("aria-readonly", "false");
  await expect(lesson).toContainText("You can win from here.");
});

test("the lesson on threats is won only by the move that makes an odd one", async ({
  game,
  page,
}) => {
  await game.open("learn");
  const lesson = page.locator("section", { hasText: "Odd and even threats" });
  const grid = game.grid("Four in a row lesson");
  await expect(lesson).toContainText("You can win from here.");
  await grid.click("G5");
  await expect(lesson).not.toContainText("You can win from here.");
  await lesson.getByRole("button", { name: "Start again" }).click();
  await grid.click("B4");
  await expect(grid.cell("A4")).toHaveAccessibleName(/X/);
  await expect(grid.root).toHaveAttribute("aria-readonly", "false");
  await expect(lesson).toContainText("You can win from here.");
});
