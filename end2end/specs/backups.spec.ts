import { FIRST_WINS } from "../support/game-page";
import { expect, test } from "../support/play";
import { preload, storage } from "../support/probes";
import { firstFormatBackup } from "../support/saves";

test("an export saved again on Windows imports whole, after saying what it will change", async ({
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
  await expect(page.locator(".import-preview li")).toHaveText([
    /Tic-tac-toe: replaces .* after 1 move, score 0–0.* score 1–0/,
  ]);
  expect(await storage(page)).toEqual(before);
  await game.press("Confirm import");
  expect(await game.exportBackup()).toBe(backup);
});

test("a bad file is refused with its cause, and nothing changes", async ({ game, page }) => {
  for (const [contents, cause] of [
    [" ".repeat(6_000_000), "over 5 MB"],
    ["[".repeat(1_000_000), "nested too deeply"],
    ['{"format": "quadrille-backup", "ver', "cut off"],
    ["<img src=x onerror=alert(1)>", "not JSON"],
    ['{"format": "quadrille-backup", "version": 99}', "newer version"],
  ] as const) {
    await game.offerBackup(contents);
    await expect(game.notice).toContainText(cause);
  }
  expect(await storage(page)).toEqual({});
});

test("a picture is refused as not being text", async ({ game, page }) => {
  await game.open("statistics");
  await game.offerBackup(await page.screenshot());
  await expect(game.notice).toContainText("not text");
});

test("what was set aside is in the export", async ({ game, page }) => {
  await preload(page, { "quadrille:results": "not even JSON" });
  expect(JSON.parse(await game.exportBackup())).toMatchObject({
    set_aside: [{ name: "results", text: "not even JSON" }],
  });
});

test("the first format's fixture opens whole, with Battleship's accuracy and histogram", async ({
  sea,
  page,
}) => {
  await sea.offerBackup(await firstFormatBackup());
  await sea.press("Confirm import");
  const battleship = page.locator("section", {
    has: page.getByRole("heading", { name: "Battleship", exact: true }),
  });
  await expect(battleship).toContainText("Accuracy 100%");
  await expect(battleship.locator("figure", { hasText: "Shots to win" })).toContainText(
    "16–20 shots",
  );
  await sea.open("tic-tac-toe");
  await sea.board.expect("o", "A1");
  await sea.expectCounters("score", 1, 0);
});
