// Starting a game from the home page or from a review, and what becomes of the one before.

import { CLEVER, FIRST_WINS, type GamePage } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry, preload } from "../support/probes";
import { lineGame, linkTo, PEOPLE } from "../support/records";
import { inProgress, table } from "../support/saves";

const TWO_ONE = table("tic-tac-toe", "tic-tac-toe", PEOPLE, undefined, { banked: [2, 1] });

/** In `FIRST_WINS`, Player 2's first move is the one that loses. */
async function goToMistake(game: GamePage) {
  await game.page.getByRole("button", { name: /^2\. A2.*gave away a draw/ }).click();
}

test.beforeEach(({ page }) => hurry(page));

test("Take back outlasts a computer's opening move, and goes with the person's", async ({
  game,
  page,
}) => {
  await preload(page, inProgress("tic-tac-toe", lineGame("A1 B2 C3"), { alternates: true }));
  const startAgainstComputer = async () => {
    await game.open("");
    await game.homeButton("Tic-tac-toe", "Play the computer").click();
    await game.expectCounters("moves", 0, 1);
    await expect(game.button("Take back")).toBeVisible();
  };
  await startAgainstComputer();
  await game.press("Take back");
  await game.board.expect("x", "A1 C3");
  await startAgainstComputer();
  await game.board.click(await game.board.firstEmpty());
  await expect(game.button("Take back")).toHaveCount(0);
});

test("a new pairing from the home page starts at 0–0, and the same pairing plays on", async ({
  game,
  page,
}) => {
  await preload(page, TWO_ONE);
  await game.open("");
  await game.homeButton("Tic-tac-toe", "Play a friend").click();
  await game.expectCounters("score", 2, 1);
  await game.open("");
  await game.homeButton("Tic-tac-toe", "Play the computer").click();
  await game.expectCounters("score", 0, 0);
  await game.press("Take back");
  await game.expectCounters("score", 2, 1);
  await expect(game.field("Player 2")).toHaveValue("Human");
});

test("a new pairing from a link starts at 0–0, and Take back restores the score", async ({
  game,
  page,
}) => {
  await preload(page, TWO_ONE);
  await game.open(linkTo("game", lineGame("A1 B2", ["human", "clever"])));
  await game.press("Play on from here");
  await expect(game.field("Player 2")).toHaveValue(CLEVER);
  await game.expectCounters("score", 0, 0);
  await game.press("Take back");
  await game.expectCounters("score", 2, 1);
});

test("playing on steps back over the person's mistake, but not over a computer's", async ({
  game,
}) => {
  await game.open(linkTo("review", lineGame(FIRST_WINS, ["hopeless", "human"])));
  await goToMistake(game);
  await game.press("Play on from here");
  await game.expectCounters("moves", 1, 0);
  await game.press("Reset Game");

  await game.open(linkTo("review", lineGame(FIRST_WINS, ["human", "hopeless"])));
  await goToMistake(game);
  await game.press("Play on from here");
  await game.expectCounters("moves", 1, 1);
  await game.board.expect("o", "A2");
});

test("from a game of two people, a line says that Clever will play, or both can play on", async ({
  game,
  page,
}) => {
  await preload(page, TWO_ONE);
  await game.open(linkTo("game", lineGame("A1 B2")));
  await expect(page.getByRole("main")).toContainText("Clever", { useInnerText: true });
  await expect(game.button("Play on from here")).toBeEnabled();
  await game.press("Play on together");
  for (const seat of ["Player 1", "Player 2"]) await expect(game.field(seat)).toHaveValue("Human");
  await game.expectCounters("moves", 1, 1);
  await game.expectCounters("score", 2, 1);
});
