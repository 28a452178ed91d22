import { CLEVER, TALL_PHONE } from "../support/game-page";
import { GAMES } from "../support/games";
import { expect, test } from "../support/play";
import { thinkBriefly } from "../support/probes";

test.use({ ...TALL_PHONE, reducedMotion: "no-preference" });

test("Back, Escape and a tap outside close a sheet, and each leaves one Back to go home", async ({
  game,
  page,
}) => {
  const sheet = page.getByRole("dialog", { name: "More" });
  await game.open("");
  await game.open("tic-tac-toe");
  for (const close of [
    () => page.goBack(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(20, 60),
    () => game.reload(),
  ]) {
    await game.button("More").press("Enter");
    await expect(sheet).toBeVisible();
    await close();
    await expect(sheet).toBeHidden();
    await expect(page.locator("dialog summary")).toHaveCount(0);
    await game.closeSheet();
  }
  await page.goBack();
  await expect(page.getByRole("grid")).toHaveCount(0);
});

test("a name that is being typed when Back closes the sheet is kept", async ({ game, page }) => {
  await game.open("tic-tac-toe");
  await game.press("More");
  await game.unfold("Names");
  await game.field("Player 2 name").pressSequentially("Bo");
  await page.goBack();
  await expect(page.locator(".plate .name").last()).toHaveText("Bo");
  await expect(game.button("More")).toBeFocused();
});

test("in mid-game few controls are in view besides the board", async ({ game, page }) => {
  await thinkBriefly(page);
  for (const address of GAMES.filter((name) => name !== "battleship")) {
    await game.open(address);
    await game.choose("Player 2", CLEVER);
    await game.board.open.first().press("Enter");
    await game.expectCounters("moves", 1, 1);
    const inView = await page
      .locator("a, button, select, input, summary")
      .filter({ visible: true })
      .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().top < innerHeight));
    expect(inView.length, address).toBeLessThanOrEqual(address === "tic-tac-toe" ? 14 : 10);
  }
});
