import { CLEVER, DRAWN, FIRST_WINS, GamePage, HOPELESS } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry, preload, storage } from "../support/probes";

test("a game, its seats and its scores survive a reload, another game, Back and Forward", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.press("Play as O");
  await game.board.click(FIRST_WINS);
  await game.reload();
  await game.expectCounters("score", 1, 0);
  await game.press("Play again");
  await game.board.click("B2");
  await game.open("gomoku");
  await game.board.click("H8");
  await page.goBack();
  await game.board.expect("o", "B2");
  await game.expectCounters("score", 1, 0);
  await page.goForward();
  await game.reload();
  await game.board.expect("x", "H8");
});

test("a half-placed fleet, a shot and the pending reply survive a reload", async ({ sea }) => {
  await sea.open("battleship");
  await sea.place("Destroyer", "C3");
  await sea.reload();
  await sea.own.expect("ship", "C3 D3");
  await sea.press("Random fleet");
  await sea.enemy.click("E5");
  await sea.enemy.expect("last", "E5");
  await sea.reload();
  await sea.enemy.expect("last", "E5");
  await sea.expectCounters("moves", 1, 1);
});

test("a countdown and a game between two computers come back paused", async ({ game }) => {
  await game.open("gomoku");
  await game.choose("Player 2", HOPELESS);
  await game.choose("Player 1", HOPELESS);
  await game.reload();
  await expect(game.turn).toContainText("Paused");
  await game.press("Start now");
  await expect(game.tokens).not.toHaveCount(0);
  await game.reload();
  await expect(game.button("Resume")).toBeVisible();
});

test("two tabs follow each other, and the computer moves once", async ({ game, context }) => {
  await game.open("tic-tac-toe");
  const other = await new GamePage(await context.newPage()).open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await expect(other.field("Player 2")).toHaveValue(CLEVER);
  await game.board.click("A1");
  await other.board.expect("o", "B2");
  await other.board.click("B1");
  await game.board.expect("o", "B2 C1");
  await other.board.click("A3");
  await other.page.close();
  await game.board.expect("o", "B2 C1 A2");
});

test("two tabs keep each other's results", async ({ game, context, page }) => {
  await game.open("tic-tac-toe");
  const other = await new GamePage(await context.newPage()).open("gomoku");
  await game.board.click(FIRST_WINS);
  await other.board.click(`${FIRST_WINS} C2 D1 D2 E1`);
  await game.open("statistics");
  await expect(page.locator(".recent li")).toHaveCount(2);
});

test("a stray Reset Game can be taken back, also after a reload, until the next move", async ({
  game,
}) => {
  await game.open("tic-tac-toe");
  await game.board.click(FIRST_WINS);
  await game.press("Reset Game");
  await game.reload();
  await game.press("Take back");
  await game.expectCounters("score", 1, 0);
  await game.press("New Game");
  await game.board.click("A1");
  await expect(game.button("Take back")).toHaveCount(0);
});

test("statistics count every kind of ending, outlive Reset Game, and are erased only on consent", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  for (const moves of [FIRST_WINS, FIRST_WINS, DRAWN, "B2"]) {
    await game.board.click(moves);
    await game.press("Reset Game");
  }
  await game.open("statistics");
  await expect(page.locator(".counts span")).toHaveText(["2 to Player 1", "1 tied", "1 abandoned"]);
  await page.getByRole("link", { name: "Review" }).first().click();
  await expect(page.locator(".move-list li")).toHaveCount(9);
  await page.goBack();
  await game.press("Erase statistics");
  await game.press("Cancel");
  await expect(page.locator(".recent li")).toHaveCount(3);
  await game.press("Erase statistics");
  await game.press("Yes, erase");
  await game.reload();
  await expect(page.getByText("Nothing yet.")).toBeVisible();
});

test("damaged and newer data are set aside untouched, and what is sound loads", async ({
  game,
  page,
}) => {
  const [damaged, newer] = [
    '{"version":1,"data":{"ga',
    '{"version":99,"data":{"from":"the future"}}',
  ];
  await preload(page, {
    "quadrille:tic-tac-toe": damaged,
    "quadrille:gomoku": newer,
    "quadrille:settings": '{"version":1,"data":{"theme":"dark","muted":7}}',
  });
  await game.open("gomoku");
  await expect(game.notice).toContainText(
    /Tic-tac-toe: some saved data was damaged.*Gomoku: the saved data is from a newer version/,
  );
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.board.click("H8");
  await game.reload();
  await game.board.expect("x", "H8");
  expect(Object.values(await storage(page))).toEqual(expect.arrayContaining([damaged, newer]));
});

test("a tab that is overtaken by a newer version stops writing", async ({
  game,
  page,
  context,
}) => {
  const newer = '{"version":99,"data":{}}';
  await game.open("tic-tac-toe");
  const other = await new GamePage(await context.newPage()).open("");
  await other.page.evaluate((text) => {
    localStorage.setItem("quadrille:tic-tac-toe", text);
  }, newer);
  await expect(game.notice).toContainText("newer version is open in another tab");
  await game.board.click("A1");
  await game.board.expect("x", "A1");
  expect((await storage(page))["quadrille:tic-tac-toe"]).toBe(newer);
});

for (const [trouble, sabotage] of Object.entries({
  "blocks storage": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
})) {
  test(`games still play, with a notice, where the browser says it ${trouble}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(sabotage);
    await hurry(page);
    await game.open("tic-tac-toe");
    await game.choose("Player 2", CLEVER);
    await expect(game.notice).toContainText(trouble);
    await game.press("Dismiss");
    await game.playOut();
    await game.open("");
    await game.open("tic-tac-toe");
    await game.expectCounters("score", 0, 1);
  });
}
