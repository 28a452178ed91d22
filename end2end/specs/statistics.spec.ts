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

/** The page must have one row, with this heading and these figures among its columns. */
async function expectOnlyRow(page: Page, opponent: string, figures: Record<string, number>) {
  await expect(page.getByRole("rowheader")).toHaveText([opponent]);
  const columns = await page.getByRole("columnheader").allTextContents();
  const cells = await page.locator("tbody :is(th, td)").allTextContents();
  const row = Object.fromEntries(columns.map((name, index) => [name, Number(cells[index])]));
  expect(row).toMatchObject(figures);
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
  await expectOnlyRow(page, "Clever, assisted", { Losses: 0, Abandoned: 1 });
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
  await expectOnlyRow(page, "A friend, assisted", { Wins: 1 });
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
  await expectOnlyRow(page, "Daily fleet", { Wins: 1 });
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
  await expectOnlyRow(page, "Daily fleet", { Wins: 3, Streak: 1, "Best streak": 2 });
});
