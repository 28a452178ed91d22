import { expect, test } from "../support/play";

test("minimax plays itself through an endgame, and a link opens a position", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("course/computer/own-position");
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

test("on a phone the tree scrolls to the step being told", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("course/computer/own-position");
  await game.press("Back a move");
  const step = page.getByRole("button", { name: "Step", exact: true });
  const [frame, current] = [page.locator(".diagram-frame"), page.locator(".node.current")];
  const scrolled = () => frame.evaluate((it) => it.scrollLeft);
  await step.press("Enter");
  await expect.poll(scrolled).toBeGreaterThan(0);
  for (let count = 0; count < 4; count++) {
    await expect(current).toBeInViewport({ ratio: 0.9 });
    await step.press("Enter");
  }
});

test("a lesson is played by keyboard, and travels in a backup", async ({ game, page }) => {
  await game.open("course/four-in-a-row/four");
  await page.getByRole("button", { name: "Next", exact: true }).press("Enter");
  await expect(page.locator(".lesson-caption")).toHaveText("You win.");
  await page.keyboard.press("Enter");
  for (const column of "52263") {
    await expect(game.turn).toContainText("Win in 1 move");
    await page.keyboard.press(column);
    await expect(game.turn).toContainText("Solved!");
    await page.locator(".controls .primary").press("Enter");
  }
  await expect(page).toHaveURL(/#\/course\/four-in-a-row\/blocking$/);
  const backup = await game.exportBackup();
  await game.restore({});
  await game.offerBackup(backup);
  await expect(page.getByRole("main")).toContainText("Lessons: adds the file’s (1 done).");
  await game.press("Confirm import");
  await game.open("course/four-in-a-row");
  await expect(page.getByRole("main")).toContainText("1 of 8 done");
});

test("on a small phone a lesson's way on is in sight, and leads to the caption", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("course/four-in-a-row/odd-and-even");
  const next = page.getByRole("button", { name: "Next", exact: true });
  await expect(next).toBeInViewport({ ratio: 1 });
  await next.click();
  const caption = page.locator(".lesson-caption");
  await expect(caption).toContainText("odd row");
  const [words, button] = [await caption.boundingBox(), await next.boundingBox()];
  if (!words || !button) throw new Error("The caption or the button is not drawn");
  expect(words.y + words.height).toBeLessThanOrEqual(button.y);
});
