// The check behind scripts/check odds.

import { readFileSync } from "node:fs";
import { startArena } from "./engines";
import { report } from "./figures";

const MOST_POINTS = 2;

interface Known {
  ships?: number[];
  touching?: boolean;
  shots: object[];
  layouts: number;
  per_mille: Record<string, number>;
}

type Odds = { layouts: number; cells: number[]; estimated?: boolean } | { error: string };

const placeOf = (cell: string): number =>
  10 * (Number(cell.slice(1)) - 1) + "ABCDEFGHIJ".indexOf(cell.charAt(0));

const file = process.argv[2] ?? "";
const lines = readFileSync(file, "utf8").trim().split("\n");
const positions = lines.map((line) => JSON.parse(line) as Partial<Known>);
const arena = startArena();
try {
  for (const [index, { ships, touching, shots, layouts, per_mille }] of positions.entries()) {
    const line = `line ${index + 1}`;
    if (!shots || !layouts || !per_mille) {
      throw new Error(`In ${file}, ${line} needs "shots", "layouts" and "per_mille".`);
    }
    const question = JSON.stringify({ ask: "odds", game: "battleship", ships, touching, shots });
    const odds = JSON.parse(await arena.ask(question)) as Odds;
    if ("error" in odds) throw new Error(`In ${file}, ${line} is refused: ${odds.error}`);
    const gaps = Object.entries(per_mille).map(([cell, known]) =>
      Math.abs((100 * (odds.cells[placeOf(cell)] ?? NaN)) / odds.layouts - known / 10),
    );
    const worst = Math.max(...gaps);
    const isMet = worst <= MOST_POINTS && (odds.estimated === true || odds.layouts === layouts);
    const subject = `${line}, ${shots.length} shots, ${odds.estimated ? "estimated" : "exact"}`;
    const share = ((100 * odds.layouts) / layouts).toFixed(1);
    report(subject, `at most ${worst.toFixed(2)} points off, ${share}% of the layouts`, isMet);
    if (!isMet) process.exitCode = 1;
  }
} finally {
  arena.stop();
}
