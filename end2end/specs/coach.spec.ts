import { CLEVER, FIRST_WINS, VIEW, WORKER } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry } from "../support/probes";
import { hunt, linkTo } from "../support/records";
import { FLEET } from "../support/sea-page";

test.beforeEach(({ page }) => hurry(page));

test("the coach starts no worker until it is asked, and a hint gives its reason", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.board.click("A1 B2 B1");
  expect(page.workers()).toEqual([]);
  await game.press("Hint");
  await expect(game.board.cell("C1")).toHaveAccessibleName(/suggested/);
  await expect(page.locator(".message-line")).toContainText(/C1.*block/i);
  await game.board.click("C1");
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("the computer's view gives values on a solved board, and estimates elsewhere", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.board.click("A1 A2 B1 B2");
  await game.press(VIEW);
  await expect(game.board.cell("C1")).toHaveAccessibleName("C1, empty, win in 1 move");
  await expect(game.board.cell("A3")).toHaveText(/loss\s+in 1/);
  await expect(page.locator(".legend")).toContainText("best play");
  await game.open("ultimate");
  await game.press(VIEW);
  await expect(
    game.board.root.getByRole("gridcell", { name: /estimated score \d+%/ }).first(),
  ).toHaveText(/^\d+%$/);
  await expect(page.locator(".legend")).toContainText("estimate");
});

test("a cell counts a win as the hint does, in the mover's own moves, and a draw not at all", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.press(VIEW);
  await expect(game.board.cell("B2")).toHaveAccessibleName(/^B2, empty, draw\D*$/);
  await game.board.click("A1 A2");
  await game.press("Hint");
  await expect(page.locator(".message-line")).toContainText(/wins? in 3/);
  await expect(game.board.cell("B2")).toHaveAccessibleName(/win in 3 moves/);
});

test("Hint asks again after the worker has failed", async ({ game, context, allowError }) => {
  allowError(WORKER);
  await context.route(WORKER, (route) => route.abort());
  await game.open("tic-tac-toe");
  await game.board.click("A1 B2 B1");
  await game.press("Hint");
  await expect(game.notice).toContainText("The computer cannot start");
  await context.unroute(WORKER);
  await game.press("Hint");
  await expect(game.board.cell("C1")).toHaveAccessibleName(/suggested/);
});

test("Battleship's view has a heat map on each grid, the same for any hidden fleet", async ({
  sea,
  page,
}) => {
  await sea.open("battleship");
  await sea.press("Random fleet");
  await sea.press(VIEW);
  await expect(sea.enemy.cell("E5")).toHaveAccessibleName("E5, not fired at, 21% chance");
  await expect(sea.own.root.locator(".heat")).toHaveCount(100);
  await expect(page.locator(".note")).toHaveCount(2 * 3);
  await expect(page.locator(".legend")).toContainText("chance of a ship");
  await expect(sea.button("Undo")).toHaveCount(0);
  const views = new Set();
  for (let game = 0; game < 2; game++) {
    await sea.press("Random fleet");
    await sea.press("Hint");
    await expect(page.locator(".controls .message-line")).toContainText("% of the fleets");
    views.add(await sea.enemy.root.innerHTML());
    await sea.press("New Game");
  }
  expect(views.size).toBe(1);
});

test("Undo takes back the reply with the move, and Redo brings both back", async ({ game }) => {
  await game.open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await game.board.click("A1");
  await game.board.expect("o", "B2");
  await game.press("Undo");
  await expect(game.tokens).toHaveCount(0);
  await expect(game.button("Undo")).toBeDisabled();
  await game.press("Redo");
  await game.expectCounters("moves", 1, 1);
});

test("undoing a win takes its point back, and the game then counts as assisted", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.board.click(FIRST_WINS);
  await game.press("Undo");
  await game.expectCounters("score", 0, 0);
  await game.press("Redo");
  await game.open("statistics");
  await expect(page.locator(".result-bars li")).toHaveText([
    /^A friend, assisted\s*1 to Player 1\s*$/,
  ]);
});

test("a review marks the move that lost, shows a better one, and plays on from there", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.board.click(FIRST_WINS);
  await game.press("Review");
  await expect(page.locator(".findings")).toContainText(/Player 2 \(O\): \d mistake/);
  await page.keyboard.press("End");
  await expect(game.tokens).toHaveCount(5);
  await game.press("Previous move");
  await expect(game.tokens).toHaveCount(4);
  await page.getByRole("button", { name: /^2\. A2.*gave away a draw/ }).click();
  await expect(game.board.cell("B2")).toHaveAccessibleName(/suggested/);
  await expect(page.locator(".graph .standing")).toHaveAttribute("d", /^M[^L]+(L[^L]+){5}$/);
  await game.press("Play on from here");
  await expect(game.field("Player 1")).toHaveValue(CLEVER);
  await game.board.click("B2");
  await game.expectCounters("moves", 2, 1);
  await game.expectCounters("score", 0, 0);
});

test("a Battleship review gives each shot's odds, flags a wasted one, and splits skill from luck", async ({
  sea,
  page,
}) => {
  await sea.open(linkTo("review", hunt(FLEET, `J9 I10 J10 J1 ${FLEET}`)));
  const findings = page.locator(".findings");
  await expect(findings).toContainText(/Skill \d+%.*Luck \+\d/);
  await expect(page.getByRole("button", { name: /could hold no ship/ })).toHaveCount(1);
  await expect(findings).toContainText(/Par \d+\.\d shots, Clever’s average/, {
    timeout: 60_000,
  });
  await page.getByRole("button", { name: /^3\. J10.*could hold no ship/ }).click();
  await expect(sea.enemy.cell("J10")).toHaveAccessibleName(/miss.*0% chance/);
  await expect(sea.enemy.showing("hit", "miss")).toHaveCount(3);
});

test("playing on from a link asks before it abandons a game in progress", async ({ game }) => {
  await game.open("tic-tac-toe");
  await game.board.click("A1 B2");
  const link = await game.share();
  await game.board.click("C3");
  await game.open(link);
  await game.press("Play on from here");
  await game.press("Abandon it");
  await game.expectCounters("moves", 1, 1);
});
