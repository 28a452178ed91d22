// Games written as records, so that a test can start from a link or a save and not play its way there.

import { decode, encode, LENGTHS, sizeOf } from "../monkey/record";
import type { Fleet, Game, Pair, Player, Setup, Turns } from "../monkey/record";
import { judge } from "../monkey/referee";
import { FIRST_WINS } from "./game-page";
import { FLEET, WATER } from "./sea-page";

export const PEOPLE: Pair<Player> = ["human", "human"];
export const CLASSIC: Setup = { kind: "mnk", width: 3, height: 3, line: 3, opener: 0 };
export const FOUR: Setup = { kind: "four", opener: 0 };
export const largeGomoku = (side: number): Setup => ({
  kind: "large",
  side,
  rules: "freestyle",
  opener: 0,
});
export const dots = (side: number): Setup => ({
  kind: "dots",
  across: side,
  down: side,
  opener: 0,
});
/** Player 1 wins on a diagonal. */
export const FOUR_WON = "D6 E6 E5 F6 D5 F5 F4 G6 C6 G5 B6 A6 G4 D4 G3";
/** On 3×3, Player 2 opens a chain of three, and Player 1 declines two to win 7–2. */
export const DOTS_OPENED = "B1 D1 F1 B3 D3 F3 B5 D5 G4 G6 B7 D7 F7 A2";
export const DOTS_WON = `${DOTS_OPENED} C2 G2 E2 A4 C4 E4 F5 E6 C6 A6`;

/** Games that were lost by degrees, with no one move that the estimate condemns. */
export const LOST_GOMOKU =
  "2150ff50230403hcq0m1p1pfqfrem3n2qer0p2n4rcsap3p4q2m4q4q3p0nfj4n5n3m6r2k705hw42";
export const LOST_ULTIMATE = "213200230403hc275h0k1ka30bj24h9m4jahcm5hb9hdk2n0m7k5m6j0k3k8j10exmkm";

/** Daily fleets, which every device and every version must agree on. */
export const DAILY_FLEETS = {
  "2026-12-22": "C4 D4 E4 F4 G4 D9 E9 F9 G9 B1 C1 D1 G5 G6 G7 H3 H4",
  "2026-12-23": "F9 G9 H9 I9 J9 D2 E2 F2 G2 D3 D4 D5 H1 I1 J1 I10 J10",
  "2027-01-01": "I4 I5 I6 I7 I8 C8 D8 E8 F8 G10 H10 I10 H5 H6 H7 H1 I1",
};
export type DailyDate = keyof typeof DAILY_FLEETS;

/** Player 2's fleet in `battle`. Player 1 has `FLEET`. */
export const OTHER_FLEET = "F2 G2 H2 I2 J2 G4 H4 I4 J4 H6 I6 J6 H8 I8 J8 I10 J10";

function cells(names: string, width = 10): number[] {
  const place = (name: string) => (Number(name.slice(1)) - 1) * width + name.charCodeAt(0) - 65;
  return names.split(" ").filter(Boolean).map(place);
}

function fleet(names: string): Fleet {
  const left = cells(names);
  return LENGTHS.map((length) => left.splice(0, length));
}

export const allButLast = (names: string): string => names.replace(/ \w+$/, "");

export function lineGame(moves: string, players = PEOPLE, setup = CLASSIC): Game {
  return { setup, players, firstToken: "x", moves: cells(moves, sizeOf(setup).width) };
}

export function hunt(ships: string, shots = "", hider: Player = "human"): Game {
  const setup = { kind: "hunt", touching: true, fleet: fleet(ships) } as const;
  return { setup, players: ["human", hider], firstToken: "x", moves: cells(shots) };
}

export const dailyHunt = (date: DailyDate, shots = DAILY_FLEETS[date]): Game =>
  hunt(DAILY_FLEETS[date], shots, "hopeless");

/** Each side fires its shots in order, until the game ends or the side to fire has none left. */
export function battle(
  players: Pair<Player>,
  shots: Pair<string>,
  { turns = "one-shot", touching = true }: { turns?: Turns; touching?: boolean } = {},
): Game {
  const fleets: Pair<Fleet> = [fleet(FLEET), fleet(OTHER_FLEET)];
  const setup = { kind: "battleship", touching, turns, fleets } as const;
  const game: Game = { setup, players, firstToken: "x", moves: [] };
  const left = shots.map((names) => cells(names));
  for (;;) {
    const { next, outcome } = judge(game);
    const shot = left[next]?.shift();
    if (shot === undefined || outcome !== undefined) return game;
    game.moves.push(shot);
  }
}

export const linkTo = (page: "game" | "review" | "hunt", game: Game): string =>
  `${page}/${encode(game)}`;

/** A finished game for each page. */
export const FINISHED = {
  "tic-tac-toe": lineGame(FIRST_WINS, ["human", "medium"]),
  ultimate: decode(LOST_ULTIMATE),
  gomoku: decode(LOST_GOMOKU),
  "four-in-a-row": lineGame(FOUR_WON, ["human", "medium"], FOUR),
  "dots-and-boxes": lineGame(DOTS_WON, ["human", "medium"], dots(3)),
  battleship: battle(["human", "medium"], [WATER, FLEET]),
};
