import { FIRST_WINS } from "../support/game-page";
import { expect, test } from "../support/play";
import { preload, storage } from "../support/probes";
import { allButLast, DAILY_FLEETS } from "../support/records";
import { dailyTry, firstFormatBackup } from "../support/saves";

test("an export saved again on Windows imports whole, after asking which game to keep", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.board.click(FIRST_WINS);
  const backup = await game.exportBackup();
  await game.open("tic-tac-toe");
  await game.press("Reset Game");
  await game.board.click("B2");
  const before = await storage(page);

  const resaved = JSON.stringify(JSON.parse(backup), null, 4).replaceAll("\n", "\r\n");
  await game.offerBackup(Buffer.from(`\ufeff${resaved}`, "utf16le"));
  await expect(page.locator(".import-preview label")).toHaveText([
    /Keep this browser’s: .* after 1 move, score 0–0/,
    /Take the file’s: .* score 1–0/,
  ]);
  await page.getByLabel("Take the file’s").check();
  expect(await storage(page)).toEqual(before);
  await game.press("Confirm import");
  expect(await game.exportBackup()).toBe(backup);
});

test("a picture is refused, and the first format's fixture opens whole", async ({ sea, page }) => {
  await sea.open("statistics");
  await sea.offerBackup(await page.screenshot());
  await expect(sea.notice).toContainText("not text");
  expect(await storage(page)).toEqual({});
  await sea.offerBackup(await firstFormatBackup());
  await sea.press("Confirm import");
  const battleship = page.getByRole("region", { name: "Statistics: Battleship" });
  await expect(battleship).toContainText("Accuracy 100%");
  await expect(battleship.locator("figure", { hasText: "Shots to win" })).toContainText(
    "16–20 shots",
  );
  await sea.open("tic-tac-toe");
  await sea.board.expect("o", "A1");
  await sea.expectCounters("score", 1, 0);
});

test("an import does not bring back the unfinished try at a daily fleet that is sunk", async ({
  sea,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await preload(page, dailyTry("2027-01-01", allButLast(DAILY_FLEETS["2027-01-01"])));
  const backup = await sea.exportBackup();
  await sea.open("daily");
  await sea.enemy.click("I1");
  await expect(sea.result).toBeVisible();
  await sea.offerBackup(backup);
  await expect(page.getByText("it is all here already").first()).toBeVisible();
  await expect(page.locator(".result-bars h3, .counts span")).toHaveText(["Daily fleet", "1 won"]);
});
