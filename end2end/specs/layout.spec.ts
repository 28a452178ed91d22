import type { Page } from "@playwright/test";
import { CLEVER, FIRST_WINS, TALL_PHONE, VIEW } from "../support/game-page";
import { GAMES, OTHER_PAGES } from "../support/games";
import { expect, test } from "../support/play";
import { box, preload, thinkBriefly } from "../support/probes";
import { FINISHED, lineGame, linkTo } from "../support/records";
import { inProgress } from "../support/saves";

const SCREENS = [
  [320, 568],
  [568, 320],
  [375, 667],
  [844, 390],
  [768, 1024],
  [1280, 720],
] as const;

/** One page is resized, which is far quicker than opening one for each screen. */
async function onEveryScreen(page: Page, check: (screen: string, width: number) => Promise<void>) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => {
      scrollTo(0, 0);
    });
    await check(`${page.url()} at ${width}×${height}`, width);
  }
}

test("on every screen the board, the turn line and the main buttons fit", async ({ sea, page }) => {
  for (const address of GAMES) {
    await sea.open(address);
    if (address === "battleship") {
      await onEveryScreen(page, async (screen) => {
        for (const name of ["Random fleet", "New Game"]) {
          await expect(sea.button(name), screen).toBeInViewport({ ratio: 0.99 });
        }
      });
      await sea.press("Random fleet");
      await sea.exchange("A1");
    }
    await sea.turn.waitFor();
    const parts = [
      ...(await page.getByRole("grid").all()),
      sea.turn,
      sea.button("New Game"),
      sea.button("More"),
      ...(address === "tic-tac-toe" ? [sea.button("Reset Game")] : []),
    ];
    await onEveryScreen(page, async (screen) => {
      await Promise.all(parts.map((part) => expect(part, screen).toBeInViewport({ ratio: 0.99 })));
      if (address !== "battleship") return;
      const cellWidth = async () => (await box(sea.enemy.cell("A1"))).width;
      await expect.poll(cellWidth, screen).toBeGreaterThanOrEqual(24);
    });
  }
});

test("no page scrolls sideways on any screen", async ({ game, page }) => {
  const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const address of ["", "tic-tac-toe", "battleship", ...OTHER_PAGES]) {
    await game.open(address);
    await expect(page.locator(".loading")).toHaveCount(0);
    await onEveryScreen(page, (screen, width) =>
      expect.poll(pageWidth, screen).toBeLessThanOrEqual(width),
    );
  }
});

test("nothing shifts as messages come and go", async ({ game, page }) => {
  await game.open("tic-tac-toe");
  const places = () =>
    Promise.all([game.board.root.boundingBox(), game.button("Reset Game").boundingBox()]);
  await onEveryScreen(page, async (screen) => {
    const before = await places();
    for (const step of [
      () => game.board.click("A1 A1"),
      () => game.board.click(FIRST_WINS.slice(3)),
      () => game.press("New Game"),
    ]) {
      await step();
      expect(await places(), screen).toEqual(before);
    }
  });
});

for (const viewport of [TALL_PHONE.viewport, { width: 1280, height: 720 }]) {
  test(`at ${viewport.width}×${viewport.height} every table fits the first screen, from its opening to its result`, async ({
    sea,
    page,
  }) => {
    const expectFit = async (state: string) => {
      const { guideTop, height } = await page.locator(".guide").evaluate((guide) => {
        const guideTop = guide.getBoundingClientRect().top + scrollY;
        guide.style.display = "none";
        const height = document.documentElement.scrollHeight;
        guide.style.display = "";
        return { guideTop, height };
      });
      expect.soft(height, state).toBeLessThanOrEqual(viewport.height);
      expect.soft(guideTop, state).toBeGreaterThanOrEqual(viewport.height);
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
      await expectFit(`${address} is over`);
    }
  });
}

test.describe("on a phone", () => {
  test.use(TALL_PHONE);

  test("home shows today, every game and the navigation without scrolling", async ({
    game,
    page,
  }) => {
    await preload(page, inProgress("tic-tac-toe", lineGame("B2")));
    await game.open("");
    const parts = page.locator(".today a, .game-tile, .home > button, nav a");
    await expect(parts).toHaveCount(2 + GAMES.length + 1 + 4);
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    const [lastRow, bar] = [
      await game.button("Play a friend").boundingBox(),
      await page.locator("nav").boundingBox(),
    ];
    expect(bar?.y, "the navigation is at the bottom").toBeGreaterThan(780);
    expect((lastRow?.y ?? Infinity) + (lastRow?.height ?? 0)).toBeLessThan(bar?.y ?? 0);
  });
});

test("a second try at a mistake brings the board into view", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await game.open(linkTo("review", lineGame(FIRST_WINS, ["clever", "human"])));
  await game.press("Learn from your mistakes");
  await expect(page.locator(".verdict")).toContainText("A2 was played here");
  await expect(game.board.root).toBeInViewport({ ratio: 0.99 });
});
