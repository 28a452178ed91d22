// Puzzles whose answers the specs know, and the way through one whose answer they do not.

import { expect } from "@playwright/test";
import { encode } from "../monkey/record";
import type { GamePage } from "./game-page";
import { lineGame } from "./records";

/** X wins in two by A2 or A3 alone. It is of no set. */
export const FORK = `puzzles/win-in-2/${encode(lineGame("A1 B1 B2 C3"))}`;

export { PUZZLE_GAMES } from "./games";

export async function awaitTurn(game: GamePage): Promise<void> {
  await expect(game.board.root).toHaveAttribute("aria-readonly", "false");
}

/** Asks for a hint at each turn and follows it. Gives the moves. */
export async function solveByHints(game: GamePage): Promise<string[]> {
  const [moves, next] = [[] as string[], game.button("Next puzzle")];
  const ready = game.board.root.and(game.page.locator('[aria-readonly="false"]'));
  for (;;) {
    await ready.or(next).waitFor();
    if (await next.isVisible()) return moves;
    await game.press("Hint");
    const hinted = game.board.root.locator(".hint");
    moves.push((await hinted.getAttribute("data-cell")) ?? "");
    await hinted.press("Enter");
  }
}
