// What the record counts, and as what.

import type { Page } from "@playwright/test";
import { encode } from "../monkey/record";
import { CLEVER, FIRST_WINS, VIEW } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry, preload } from "../support/probes";
import { allButLast, DAILY_FLEETS, dailyHunt } from "../support/records";
import { dailyTry, save } from "../support/saves";
import { FLEET } from "../support/sea-page";

test.use({ timezoneId: "UTC" });

/** The page must have one bar, with this heading and just these counts. */
async function expectOnlyBar(page: Page, opponent: string, counts: string[]) {
  await expect(page.locator(".result-bars h3")).toHaveText([opponent]);
  await expect(page.locator(".counts span")).toHaveText(counts);
}

test("a lost game that is undone to the start and cleared counts as abandoned", async ({
  game,
  page,
}) => {
  await hurry(page);
  await game.open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await game.playOut();
  await expect(game.result).toHaveAttribute("data-result", "player-2");
  while (await game.button("Undo").isEnabled()) await game.press("Undo");
  await game.press("New Game");
  await game.open("statistics");
  await expectOnlyBar(page, "Clever (Full), assisted", ["1 abandoned"]);
});

test("the computer's view, left on across New Game, makes that game assisted", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.press(VIEW);
  await expect(game.board.cell("B2")).toHaveAccessibleName(/draw/);
  await game.press("New Game");
  await expect(game.board.cell("B2")).toHaveAccessibleName(/draw/);
  await game.press(VIEW);
  await game.board.click(FIRST_WINS);
  await game.open("statistics");
  await expectOnlyBar(page, "A friend, assisted", ["1 to Player 1"]);
});

test("a daily fleet counts once, though an import brings back its unfinished try", async ({
  sea,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-01T12:00Z");
  await preload(page, dailyTry("2027-01-01", allButLast(DAILY_FLEETS["2027-01-01"])));
  const finish = async () => {
    await sea.open("daily");
    await sea.enemy.click("I1");
    await expect(sea.result).toBeVisible();
  };
  const backup = await sea.exportBackup();
  await finish();
  await sea.offerBackup(backup);
  await sea.press("Confirm import");
  await finish();
  await sea.open("statistics");
  await expectOnlyBar(page, "Daily fleet", ["1 won"]);
});

test("a hunt for one's own fleet says so, and is not counted", async ({ sea, page }) => {
  await sea.open("challenge");
  await sea.placeFleet();
  await sea.open(await sea.share());
  await expect.soft(page.getByRole("main")).toContainText(/your own fleet/i);
  await sea.enemy.click(FLEET);
  await sea.press("Review");
  await expect(sea.button("Next move")).toBeVisible();
  await expect.soft(page.getByRole("main")).toContainText("Your own fleet");
  await sea.open("statistics");
  await expect(page.getByText("Nothing yet.")).toBeVisible();
});

test("the daily fleet's streaks go by dates", async ({ sea, page }) => {
  const sunk = ["2026-12-22", "2026-12-23", "2027-01-01"] as const;
  const tries = sunk.map((date) => ({ date, game: encode(dailyHunt(date)) }));
  const recent = tries.map(({ date, game }, id) => ({
    id,
    at: Date.parse(`${date}T12:00Z`),
    assisted: false,
    game,
  }));
  await page.clock.setFixedTime("2027-01-01T18:00Z");
  await preload(page, {
    ...save("daily", { tries, sunk }),
    ...save("results", { recent, earlier: [] }),
  });
  await sea.open("statistics");
  await expectOnlyBar(page, "Daily fleet", ["3 won"]);
  await expect(page.getByRole("main")).toContainText("Best daily streak 2 now at 1");
});
