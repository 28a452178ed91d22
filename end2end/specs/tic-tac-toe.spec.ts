import { CLEVER, FIRST_WINS, HOPELESS } from "../support/game-page";
import { expect, test } from "../support/play";
import { box, hue, hurry, listen } from "../support/probes";

test.use({ reducedMotion: "no-preference" });

test("the latest token is yellow, and both lines of a double win are green, in both themes", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await game.board.click("B1 B2 C1 C2 A2 B3 A3 C3");
    await game.board.expect("last", "C3");
    expect(await hue(game.board.cell("C3"))).toBe("yellow");
    await game.board.click("A1");
    await game.board.expect("win", "A1 B1 C1 A2 A3");
    expect(await hue(game.board.cell("A1"))).toBe("green");
    await expect(game.result).toHaveAttribute("data-result", "player-1");
    await game.press("New Game");
  }
});

test.describe("with the clock held", () => {
  test.beforeEach(({ game }) => game.openWithClockHeld("tic-tac-toe"));

  test("an occupied cell turns red for under a second, and costs no turn", async ({
    game,
    page,
  }) => {
    await page.addStyleTag({ content: "* { animation-play-state: paused !important }" });
    await game.board.click("B2 B2");
    await game.board.expect("refused", "B2");
    expect(await hue(game.board.cell("B2"))).toBe("red");
    await expect(game.notice).toHaveText("B2 is already taken.");
    await page.clock.runFor(1000);
    await game.board.expect("refused", "");
    await game.expectCounters("moves", 1, 0);
  });

  test("a computer replies after a pause, during which clicks are ignored", async ({
    game,
    page,
  }) => {
    await game.choose("Player 2", CLEVER);
    await game.board.click("A1 C3");
    await page.clock.runFor(400);
    await expect(game.tokens).toHaveCount(1);
    await page.clock.runFor(200);
    await game.board.expect("o", "B2");
    await expect(game.speech).toContainText(/played A1.*played B2\. Your turn/);
  });

  test("either button cancels a pending computer move", async ({ game, page }) => {
    for (const button of ["New Game", "Reset Game"]) {
      await game.choose("Player 2", HOPELESS);
      await game.board.click("A1");
      await game.press(button);
      await page.clock.runFor(10_000);
      await game.board.click("C3");
      await game.board.expect("x", "C3");
      await expect(game.tokens).toHaveCount(1);
      await game.press("Reset Game");
    }
  });

  test("a computer opens after a countdown, which a change of setting restarts", async ({
    game,
    page,
  }) => {
    await game.choose("Player 1", CLEVER);
    await expect(game.turn).toContainText("starts in 3");
    await page.clock.runFor(2100);
    await expect(game.turn).toContainText("starts in 1");
    await game.choose("Player 1 token", "O");
    await expect(game.turn).toContainText("starts in 3");
    await page.clock.runFor(3100);
    await expect(game.board.showing("o")).toHaveCount(1);
  });

  test("the countdown waits in a dropdown that has not been changed, and says so", async ({
    game,
    page,
  }) => {
    await game.choose("Player 1", CLEVER);
    await game.field("Player 2").focus();
    await page.clock.runFor(10_000);
    await expect(game.turn).toContainText("starts in 3");
    await expect(game.turn).toContainText(/held/i);
    await expect(game.tokens).toHaveCount(0);
    await game.choose("Player 2", HOPELESS);
    await page.clock.runFor(3100);
    await expect(game.tokens).toHaveCount(1);
  });

  test("Pause holds the countdown and two computers, and Start now skips ahead", async ({
    game,
    page,
  }) => {
    await game.choose("Player 1", HOPELESS);
    await game.choose("Player 2", HOPELESS);
    await game.press("Pause");
    await page.clock.runFor(10_000);
    await expect(game.tokens).toHaveCount(0);
    await game.press("Start now");
    await expect(game.tokens).toHaveCount(1);
    await game.press("Pause");
    await page.clock.runFor(2000);
    await expect(game.tokens).toHaveCount(1);
    await game.press("Resume");
    await page.clock.runFor(600);
    await expect(game.tokens).toHaveCount(2);
  });

  test("the result stays until the next game, and leaves the board in view", async ({
    game,
    page,
  }) => {
    await game.board.click(FIRST_WINS);
    await page.clock.runFor(600_000);
    await expect(game.result).toContainText("Player 1 won");
    await expect(game.tokens).toHaveCount(5);
    const [message, board] = [await box(game.result), await box(game.board.root)];
    expect(message.x).toBeGreaterThanOrEqual(board.x + board.width);
  });
});

test("Clever beats careless play, and draws with itself", async ({ game, page }) => {
  await hurry(page);
  await game.open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await game.playOut();
  await expect(game.result).toHaveAttribute("data-result", "player-2");
  await game.press("New Game");
  await game.choose("Player 1", CLEVER);
  await expect(game.result).toHaveAttribute("data-result", "draw");
});

test("a move, a refusal and a win each have their own sound, until muted", async ({
  game,
  page,
}) => {
  const heard = await listen(page);
  await game.open("tic-tac-toe");
  const sounds = [];
  for (const moves of ["A1", "A1", "A2 B1 B2", "C1"]) {
    await game.board.click(moves);
    sounds.push(await heard());
  }
  expect(new Set(["", ...sounds]).size).toBe(5);
  await game.press("Mute");
  await game.press("New Game");
  await game.board.click("A1 A1");
  expect(await heard()).toBe("");
});
