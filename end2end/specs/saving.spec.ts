import { CLEVER, FIRST_WINS, GamePage } from "../support/game-page";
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
