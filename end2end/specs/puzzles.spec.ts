import type { Page } from "@playwright/test";
import { FIRST_WINS, GamePage, PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { expectAccessible, preload } from "../support/probes";
import { awaitTurn, FORK, PUZZLE_GAMES, solveByHints } from "../support/puzzles";
import { battle, lineGame, linkTo, OTHER_FLEET } from "../support/records";
import { save } from "../support/saves";
import { WATER } from "../support/sea-page";

const rating = (page: Page) => page.locator(".tile", { hasText: "Your rating" });

async function playOut(game: GamePage, moves: string[]): Promise<void> {
  for (const move of moves) {
    await awaitTurn(game);
    await game.board.cell(move).press("Enter");
  }
  await expect(game.turn).toContainText("Solved!");
}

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
  await expect(game.turn).toContainText("Solved!A fork");
  await game.press("Start again");
  await game.board.cell("A3").dblclick();
  await expect(game.turn).toContainText("Right!");
  await expect(game.tokens).toHaveCount(6);
});

test("the solution is played out, and leads to analysis", async ({ game, page }) => {
  await game.open(FORK);
  await game.press("Solution");
  await expect(game.turn).toContainText("The solution");
  await expect(game.board.showing("win")).toHaveCount(3);
  await game.press("First move");
  await expect(game.tokens).toHaveCount(4);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.getByRole("region", { name: "Engine" })).toContainText("Win in 2");
});

for (const name of PUZZLE_GAMES) {
  test(`in ${name}, only a first try moves the rating`, async ({ game, page, browser, watch }) => {
    await game.open(`puzzles/${name}`);
    await awaitTurn(game);
    const link = await game.share();
    const moves = await solveByHints(game);
    await expect(rating(page)).toContainText("−");
    const lowered = await rating(page).locator("strong").innerText();
    await game.press("Start again");
    await playOut(game, moves);
    await expect(rating(page)).toHaveText(`Your rating ${lowered}`);
    await game.press("Next puzzle");
    await awaitTurn(game);
    expect(page.url()).not.toBe(link);

    const device = await browser.newContext({ serviceWorkers: "block" });
    watch(device);
    const friend = new GamePage(await device.newPage());
    await playOut(await friend.open(link), moves);
    await expect(rating(friend.page)).toContainText("+");
    await device.close();
  });
}

test("Back leaves a puzzle for the choice of games, which shows the standing", async ({
  game,
  page,
}) => {
  await game.open("puzzles");
  await page.getByRole("link", { name: "Tic-tac-toe", exact: true }).click();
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
  await expect(page.locator(".streak")).toHaveText("2 days");
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await solveByHints(game);
  expect(await game.share()).toMatch(
    /^Quadrille daily puzzle, 3 January 2027: [\w -]+\nSolved, 3 days running\n💡+🟩\nhttp:\S+#\/puzzles\/daily$/u,
  );
  await game.open("");
  await expect(page.getByRole("region", { name: "Today" })).toContainText("Solved!3 days");
});

test("a bad link says what is wrong", async ({ game }) => {
  await game.open(FORK.slice(0, -4));
  await expect(game.notice).toContainText("cut off");
  await game.open(FORK.replace("win-in-2", "win-in-1"));
  await expect(game.notice).toContainText("no such win");
  await game.open(FORK.replace("win-in-2", "most-boxes"));
  await expect(game.notice).toContainText("no such goal");
});

test("a review offers each mistake to try again", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await game.open(linkTo("review", lineGame(FIRST_WINS, ["clever", "human"])));
  await game.press("Last move");
  await game.press("Learn from your mistakes");
  const card = page.locator(".verdict");
  await expect(card).toContainText(/Mistake 1 of \d.*A2 was played here/);
  await expect(game.tokens).toHaveCount(1);
  await expect(page.locator(".stepper p")).toHaveText("1 / 5");
  await expect(game.board.root).toBeInViewport({ ratio: 0.99 });
  await game.board.click("C3");
  await expect(card).toContainText("C3 is a mistake");
  await game.board.click("B2");
  await expect(card).toContainText("Yes: B2 is a good move.");
  await game.board.expect("o", "B2");
  await game.press("Last move");
  await expect(game.board.showing("win")).toHaveCount(3);
});

test("a shot is tried again with the ships hidden", async ({ sea, page }) => {
  const game = battle(["human", "hopeless"], [`A1 ${OTHER_FLEET}`, `${WATER} J1`]);
  await sea.open(linkTo("review", game));
  await sea.press("Learn from your mistakes");
  await expect(sea.enemy.showing("ship", "miss", "hit")).toHaveCount(0);
  await sea.enemy.click("E5");
  await expect(page.locator(".verdict")).toContainText("Yes: E5");
});

for (const [colorScheme, device] of [
  ["light", { viewport: { width: 1280, height: 720 } }],
  ["dark", PHONE],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ ...device, colorScheme });

    test("the board and buttons fit, and axe finds nothing", async ({ game, page }) => {
      await game.open("puzzles");
      await expect(page.getByRole("link", { name: "Gomoku", exact: true })).toBeVisible();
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
