// How long the worker takes over Battleship's odds, before each shot of some games by Expert.

import { startWorker, timed, type Ask } from "./engines";
import { meanAndError, ms, report } from "./figures";
import type { Lab } from "./lab";

const GAMES = 4;
const LIMIT_MS = 500;
const RULES = [
  { ships: [5, 4, 3, 3, 2], touching: true },
  { ships: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false },
  { ships: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], touching: false },
  { ships: [5, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1], touching: true },
];

interface Shot {
  cell: string;
  result: "miss" | "hit" | "sunk";
  cells?: string[];
}

function fire(cell: string, fleet: string[][], earlier: Shot[]): Shot {
  const cells = fleet.find((ship) => ship.includes(cell));
  if (!cells) return { cell, result: "miss" };
  const fired = [cell, ...earlier.map((shot) => shot.cell)];
  const isSunk = cells.every((own) => fired.includes(own));
  return isSunk ? { cell, result: "sunk", cells } : { cell, result: "hit" };
}

/** The page's map comes with its advice, so that is what is timed. */
async function timeGame(worker: Ask, rules: object, seed: number): Promise<number[]> {
  const ask = async (fields: object) => {
    const question = JSON.stringify({ game: "battleship", seed, ...rules, ...fields });
    const { answer, ms } = await timed(worker, question);
    const parsed = JSON.parse(answer) as object;
    if ("error" in parsed) throw new Error(`${answer} to ${question}`);
    return { answer: parsed, ms };
  };
  const hidden = await ask({ ask: "fleet", level: "hopeless" });
  const fleet = Object.values((hidden.answer as { fleet: Record<string, string[]> }).fleet);
  const shots: Shot[] = [];
  const times: number[] = [];
  while (shots.filter(({ result }) => result === "sunk").length < fleet.length) {
    times.push((await ask({ ask: "advise", shots })).ms);
    const { answer } = await ask({ ask: "move", level: "expert", shots });
    shots.push(fire((answer as { move: string }).move, fleet, shots));
  }
  return times;
}

export async function measureOdds(lab: Lab): Promise<void> {
  const page = await lab.visit("tic-tac-toe", {});
  const worker = await startWorker(page);
  for (const rules of RULES) {
    const times: number[] = [];
    for (let seed = 0; seed < lab.samples(GAMES); seed++) {
      times.push(...(await timeGame(worker, rules, seed)));
    }
    const slowest = Math.max(...times);
    const name = `${rules.ships.join(" ")}${rules.touching ? "" : ", apart"}`;
    const figures = `slowest ${ms(slowest)}, mean ${meanAndError(times)} ms over ${times.length}`;
    report(name, figures, slowest <= LIMIT_MS);
  }
  await page.close();
}
