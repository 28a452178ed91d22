import { FIRST_WINS, WORKER } from "../support/game-page";
import { expect, test } from "../support/play";
import { thinkBriefly } from "../support/probes";
import { lineGame, linkTo, LOST_GOMOKU, LOST_ULTIMATE } from "../support/records";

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

test("a review's first screen on a phone offers the mistakes, and explains its mark", async ({
  game,
  page,
}) => {
  await game.open(linkTo("review", lineGame(FIRST_WINS)));
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 320, height: 568 },
  ]) {
    await page.setViewportSize(viewport);
    const tabs = await page.getByRole("navigation").boundingBox();
    for (const part of [
      game.button("Learn from your mistakes"),
      game.button("Previous move"),
      page.getByText("better move"),
    ]) {
      const box = await part.boundingBox();
      expect(box && box.y + box.height).toBeLessThanOrEqual(tabs?.y ?? 0);
    }
  }
});
