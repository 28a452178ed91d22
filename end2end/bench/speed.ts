// The worker beside the native engine. Without a clock both search the very same positions, so the
// ratio of their times is that of their speeds.

import { startArena, startWorker, timed } from "./engines";
import { meanAndError, report } from "./figures";
import type { Lab } from "./lab";

const GAMES = ["gomoku", "ultimate"];
const POSITIONS = 12;
const OPENING_MOVES = 6;

export async function measureSpeed(lab: Lab): Promise<void> {
  const page = await lab.visit("tic-tac-toe", {});
  const [arena, worker] = [startArena(), await startWorker(page)];
  for (const game of GAMES) {
    const shares: number[] = [];
    // The first position only warms both up.
    for (let seed = 0; seed <= lab.samples(POSITIONS); seed++) {
      const moves: string[] = [];
      const question = (level: string) => JSON.stringify({ ask: "move", game, level, seed, moves });
      while (moves.length < OPENING_MOVES) {
        moves.push((JSON.parse(await arena.ask(question("expert"))) as { move: string }).move);
      }
      const native = await timed(arena.ask, question("clever"));
      const browser = await timed(worker, question("clever"));
      if (native.answer !== browser.answer) throw new Error(`They differ: ${question("clever")}`);
      if (seed > 0) shares.push((100 * native.ms) / browser.ms);
    }
    report(game, `${meanAndError(shares)}% of native, over ${shares.length} positions`);
  }
  arena.stop();
  await page.close();
}
