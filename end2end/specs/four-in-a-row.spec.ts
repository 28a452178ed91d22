import { CLEVER, PHONE, VIEW } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry } from "../support/probes";
import { FOUR_WON } from "../support/records";

test("two people play a whole game through a reload, and its link shows it", async ({ game }) => {
  await game.open("four-in-a-row");
  const tops = FOUR_WON.replace(/\d/g, "1").split(" ");
  await game.board.click(tops.slice(0, 8).join(" "));
  await game.reload();
  await game.board.click(tops.slice(8).join(" "));
  await expect(game.result).toHaveAttribute("data-result", "player-1");
  await game.board.expect("win", "D6 E5 F4 G3");
  await game.open(await game.share());
  await game.board.expect("win", "D6 E5 F4 G3");
});

test("the keys 1 to 7 play, except while a name is typed", async ({ game, page }) => {
  await game.open("four-in-a-row");
  await game.field("Player 1 name").pressSequentially("Al 2");
  await game.field("Player 1 name").blur();
  for (const key of ["4", "4", "7", "8", "0", "Control+1", "1"]) await page.keyboard.press(key);
  await game.board.expect("x", "D6 G6");
  await game.board.expect("o", "D5 A6");
});

test("a pointer or the keyboard shows where the disc would land", async ({ game, page }) => {
  await game.open("four-in-a-row");
  await game.board.click("C6");
  await game.board.cell("C1").hover();
  const preview = page.locator(".next-disc");
  await expect(preview).toHaveAttribute("transform", /translate\(200 400\)/);
  await page.keyboard.press("ArrowRight");
  await expect(preview).toHaveAttribute("transform", /translate\(300 500\)/);
});

test("Full wins when it opens", async ({ game, page }) => {
  await hurry(page);
  await game.open("four-in-a-row");
  await game.choose("Player 1", CLEVER);
  await game.choose("Player 1 strength", "Full");
  await game.playOut();
  await expect(game.result).toHaveAttribute("data-result", "player-1");
});

test("the coach names a forced block, and the view shows the threat", async ({ game }) => {
  await game.open("four-in-a-row");
  await game.board.click("A1 A1 B1 B1 C1");
  await game.press("Hint");
  await expect(game.speech).toContainText("D6 blocks the opponent's line");
  await game.press(VIEW);
  await expect(game.board.cell("D6")).toHaveAccessibleName(/would complete four for X/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap drops one disc", async ({ game, page }) => {
    await game.openWithClockHeld("four-in-a-row");
    await game.board.cell("D2").tap();
    await game.board.expect("x", "D6");
    await game.board.cell("D2").tap();
    await page.clock.runFor(600);
    await game.board.cell("A2").tap();
    await game.board.expect("o", "A6");
  });
});
