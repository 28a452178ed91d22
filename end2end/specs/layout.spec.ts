import { CLEVER, FIRST_WINS, TALL_PHONE, VIEW } from "../support/game-page";
import { GAMES } from "../support/games";
import { expect, test } from "../support/play";
import { box, thinkBriefly } from "../support/probes";
import { FINISHED } from "../support/records";
import { inProgress } from "../support/saves";

const SCREENS = [
  [320, 568],
  [568, 320],
  [375, 667],
  [844, 390],
  [768, 1024],
  [1280, 720],
] as const;

for (const [width, height] of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the board, the turn line and the main buttons fit, and no page scrolls sideways", async ({
      sea,
      page,
    }) => {
      for (const address of GAMES) {
        await sea.open(address);
        if (address === "battleship") {
          await expect(sea.button("Random fleet")).toBeInViewport({ ratio: 0.99 });
          await sea.press("Random fleet");
          await sea.exchange("A1");
          expect((await box(sea.enemy.cell("A1"))).width).toBeGreaterThanOrEqual(24);
        }
        await page.evaluate(() => {
          scrollTo(0, 0);
        });
        for (const part of [
          ...(await page.getByRole("grid").all()),
          sea.turn,
          sea.button("New Game"),
          sea.button("Reset Game"),
        ]) {
          await expect(part, address).toBeInViewport({ ratio: 0.99 });
        }
      }
      for (const address of [
        "",
        "tic-tac-toe",
        "battleship",
        "daily",
        "puzzles",
        "challenge",
        "statistics",
        "learn",
      ]) {
        await sea.open(address);
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth),
          address,
        ).toBeLessThanOrEqual(width);
      }
    });

    test("nothing shifts as messages come and go", async ({ game }) => {
      await game.open("tic-tac-toe");
      const places = () =>
        Promise.all([game.board.root.boundingBox(), game.button("Reset Game").boundingBox()]);
      const before = await places();
      for (const step of [
        () => game.board.click("A1 A1"),
        () => game.board.click(FIRST_WINS.slice(3)),
        () => game.press("New Game"),
      ]) {
        await step();
        expect(await places()).toEqual(before);
      }
    });
  });
}

for (const viewport of [TALL_PHONE.viewport, { width: 1280, height: 720 }]) {
  test(`at ${viewport.width}×${viewport.height} no table scrolls, from its opening to its result`, async ({
    sea,
    page,
  }) => {
    const expectFit = async (state: string) => {
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      expect.soft(height, state).toBeLessThanOrEqual(viewport.height);
    };
    await page.setViewportSize(viewport);
    await thinkBriefly(page);
    for (const [address, finished] of Object.entries(FINISHED)) {
      await sea.open(address);
      await sea.choose("Player 2", CLEVER);
      await expectFit(`${address} opens`);
      if (address === "battleship") await sea.press("Random fleet");
      await sea.press(VIEW);
      await expect(page.locator(".note").first()).toBeAttached();
      await expectFit(`${address} under the coach`);
      await sea.restore(inProgress(address, finished));
      await expect(sea.result).toBeVisible();
      await page.evaluate(() =>
        Promise.allSettled(document.getAnimations().map((one) => one.finished)),
      );
      await expectFit(`${address} is over`);
    }
  });
}
