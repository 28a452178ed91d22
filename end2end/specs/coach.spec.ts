import { WORKER } from "../support/game-page";
import { expect, test } from "../support/play";
import { thinkBriefly } from "../support/probes";
import { LOST_GOMOKU, LOST_ULTIMATE } from "../support/records";

test("the coach starts no worker until it is asked, starts again after a failure, and gives its reason", async ({
  game,
  page,
  context,
  allowError,
}) => {
  allowError(WORKER);
  await game.open("tic-tac-toe");
  await game.board.click("A1 B2 B1");
  expect(page.workers()).toEqual([]);
  await context.route(WORKER, (route) => route.abort());
  await game.press("Hint");
  await expect(game.notice).toContainText("The computer cannot start");
  await context.unroute(WORKER);
  await game.press("Hint");
  await expect(game.board.cell("C1")).toHaveAccessibleName(/suggested/);
  await expect(page.locator(".message-line")).toContainText(/C1.*block/i);
  await game.board.click("C1");
  await expect(page.locator(".hint")).toHaveCount(0);
});

for (const [name, code] of Object.entries({ Gomoku: LOST_GOMOKU, Ultimate: LOST_ULTIMATE })) {
  test(`a lost game of ${name} opens on its turning point`, async ({ game, page }) => {
    await thinkBriefly(page);
    await game.open(`review/${code}`);
    await expect(page.locator(".findings")).toContainText("mistake", { timeout: 60_000 });
    await expect(page.locator(".findings")).toContainText("Turning point");
    await expect(page.locator(".badge")).toHaveText("turning point");
  });
}
