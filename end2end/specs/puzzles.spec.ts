import { PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { expectAccessible, preload } from "../support/probes";
import { FORK, solveByHints } from "../support/puzzles";
import { save } from "../support/saves";

test("a wrong move is refuted and taken back, and every right one is accepted", async ({
  game,
}) => {
  await game.open(FORK);
  await expect(game.turn).toContainText("Win in 2 moves");
  await game.board.click("C1");
  await game.board.expect("o", "B1 C3 A3");
  await expect(game.notice).toContainText("After C1, A3 stops a win in 2.");
  await game.board.expect("x", "A1 B2");
  await game.board.click("A2");
  await expect(game.turn).toContainText("Win in 1 move");
  await game.reload();
  await expect(game.tokens).toHaveCount(6);
  await solveByHints(game);
  await expect(game.turn).toContainText("Solved!Idea: A fork");
  await game.press("Start again");
  await game.board.cell("A3").dblclick();
  await expect(game.turn).toContainText("Right!");
  await expect(game.tokens).toHaveCount(6);
});

test("Back leaves a puzzle for the choice of games, which shows the standing", async ({
  game,
  page,
}) => {
  await game.open("puzzles");
  await page.getByRole("link", { name: /^Tic-tac-toe / }).click();
  await solveByHints(game);
  await page.goBack();
  await expect(page.getByRole("main")).toContainText(/Rating \d+ · 1 solved/);
  const backup = await game.exportBackup();
  await game.restore({});
  await game.offerBackup(backup);
  await expect(page.getByRole("main")).toContainText("Puzzles: adds the file’s (1 solved).");
  await game.press("Confirm import");
  await game.open("puzzles");
  await expect(page.getByRole("main")).toContainText("1 solved");
});

test("the daily puzzle keeps the fleet's streak going, and its result spoils nothing", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-03T12:00Z");
  await preload(page, save("daily", { tries: [], sunk: ["2027-01-01", "2027-01-02"] }));
  await game.open("");
  await expect(page.locator(".streak")).toHaveText("2 days in a row");
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await solveByHints(game);
  expect(await game.share()).toMatch(
    /^Quadrille daily puzzle, 3 January 2027: [\w -]+ \(Easy\)\nSolved, 3 days running\n💡+🟩\nhttp:\S+#\/puzzles\/daily\/easy$/u,
  );
  await game.open("");
  await expect(page.getByRole("region", { name: "Today" })).toContainText(/Solved!.*3 days/);
});

for (const [colorScheme, device] of [
  ["light", { viewport: { width: 1280, height: 720 } }],
  ["dark", PHONE],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ ...device, colorScheme });

    test("the board and buttons fit, and axe finds nothing", async ({ game, page }) => {
      await game.open("puzzles");
      await expect(page.getByRole("link", { name: /^Gomoku/ })).toBeVisible();
      await page.getByText("By idea").first().press("Enter");
      await expect(page.getByRole("link", { name: "A fork" })).toBeVisible();
      await expectAccessible(page);
      await game.open("puzzles/ultimate");
      await expect(game.board.root).toBeInViewport({ ratio: 0.99 });
      await expect(game.button("Hint")).toBeInViewport({ ratio: 0.99 });
      await expectAccessible(page);
      await game.press("Solution");
      await expect(game.button("Next puzzle")).toBeInViewport({ ratio: 0.99 });
      await expectAccessible(page);
    });
  });
}
