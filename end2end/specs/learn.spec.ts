import { expect, test } from "../support/play";

test("minimax plays itself through an endgame, and a link opens a position", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("learn");
  await game.field("Alpha-beta").check();
  await game.press("Play");
  const narration = page.locator(".narration");
  await expect(async () => {
    await page.clock.runFor(1100);
    await expect(narration).toContainText("The position is worth", { timeout: 50 });
  }).toPass({ intervals: [0] });
  await expect(narration).toContainText("14 of 16");
  await expect(game.button("Play")).toBeVisible();

  await game.press("Back a move");
  await page.goto(await game.share(".lesson .message-line"));
  await page.reload();
  await expect(page.locator(".diagram .level").first()).toHaveText("MIN");
});
