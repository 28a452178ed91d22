// A newcomer's way up: the first opponent, the next rung, and what is remembered of it.

import { CLEVER, TALL_PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { preload } from "../support/probes";
import { lineGame } from "../support/records";
import { inProgress } from "../support/saves";

test("a game's picture starts at Easy, or goes on with the game in progress", async ({
  game,
  page,
}) => {
  const picture = page.getByRole("article", { name: "Battleship" }).locator(".picture");
  await game.open("");
  await picture.click();
  await expect(game.field("Player 2")).toHaveValue(CLEVER);
  await expect(game.field("Player 2 strength")).toHaveValue("Easy");
  await game.press("Random fleet");
  await game.grid("Enemy waters").click("A1");
  await page.goBack();
  await picture.click();
  await expect(game.field("Player 1 moves")).toHaveText("1");
});

test("a chosen strength is the rung next time, but the dropdown's Clever is still Full", async ({
  game,
}) => {
  await game.open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  const strength = game.field("Player 2 strength");
  await expect(strength.locator("option")).toHaveText([
    "Beginner",
    "Easy",
    "Medium",
    "Hard",
    "Expert",
    "Full",
  ]);
  await game.choose("Player 2 strength", "Hard");
  await game.press("Reset Game");
  await game.choose("Player 2", CLEVER);
  await expect(strength).toHaveValue("Full");
  await game.open("");
  await game.reload();
  await game.homeButton("Tic-tac-toe", "Play the computer").click();
  await expect(strength).toHaveValue("Hard");
});

test("an unaided win is shown at home and in the statistics, and moves the rung up", async ({
  game,
  page,
}) => {
  await preload(page, inProgress("tic-tac-toe", lineGame("A1 A2 B1 B2", ["human", "easy"])));
  await game.open("tic-tac-toe");
  await game.board.click("C1");
  await expect(game.result).toContainText("You won");
  for (const address of ["statistics", ""]) {
    await game.open(address);
    await expect(page.locator(".ladder")).toHaveText(["Best win: Easy"]);
  }
  await game.homeButton("Tic-tac-toe", "Play the computer").click();
  await expect(game.field("Player 2 strength")).toHaveValue("Medium");
});

test("names outlast a reload, and the curtain uses them", async ({ sea }) => {
  await sea.open("battleship");
  await sea.choose("Player 2", "Human");
  await sea.field("Player 2 name").fill("Бо");
  await sea.press("Random fleet");
  await sea.press("Done");
  await sea.reload();
  await sea.press("I am Бо");
  await expect(sea.turn).toContainText("Бо: place ships");
});

test.describe("on a phone", () => {
  test.use(TALL_PHONE);

  test("Gomoku can be played with one tap a move, which is felt", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.vibrate = () => Reflect.set(window, "wasFelt", true);
    });
    await game.open("gomoku");
    await game.field("One tap a move").check();
    await game.reload();
    await game.board.cell("H8").tap();
    await game.board.expect("x", "H8");
    await page.waitForFunction(() => Reflect.has(window, "wasFelt"));
  });

  test("home shows today, every game and the navigation without scrolling", async ({
    game,
    page,
  }) => {
    await preload(page, inProgress("tic-tac-toe", lineGame("B2")));
    await game.open("");
    const parts = page.locator(".today a, article, nav a");
    await expect(parts).toHaveCount(3 + 6 + 5);
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    const [lastTile, bar] = [
      await page.locator("article").last().boundingBox(),
      await page.locator("nav").boundingBox(),
    ];
    expect(bar?.y, "the navigation is at the bottom").toBeGreaterThan(780);
    expect((lastTile?.y ?? Infinity) + (lastTile?.height ?? 0)).toBeLessThan(bar?.y ?? 0);
  });
});
