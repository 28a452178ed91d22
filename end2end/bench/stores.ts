// Saved data for the benchmarks to start from, in the form of docs/formats.md.

import { Random } from "../monkey/random";
import { cellName, encode, randomFleet, upTo } from "../monkey/record";
import type { Fleet, Game, Pair } from "../monkey/record";
import { save, table, type Storage } from "../support/saves";

const AGAINST_CLEVER: Pick<Game, "players" | "firstToken"> = {
  players: ["human", "clever"],
  firstToken: "x",
};

const inTurns = (first: number[], second: number[]) =>
  first.flatMap((cell, turn) => [cell, ...second.slice(turn, turn + 1)]);

/** Every cell in a random order, but for one of the fleet's, which comes last. */
function longestSearch(fleet: Fleet, random: Random): number[] {
  const last = fleet[0]?.[0] ?? 0;
  return [...random.shuffled(upTo(100).filter((cell) => cell !== last)), last];
}

/** 100 shots. */
export function longestHunt(random: Random): Game {
  const fleet = randomFleet(random);
  const moves = longestSearch(fleet, random);
  const setup = { kind: "hunt", touching: true, fleet } as const;
  return { setup, players: ["human", "human"], firstToken: "x", moves };
}

/** 199 shots. */
export function longestBattle(random: Random, touching = true): Game {
  const fleets: Pair<Fleet> = [randomFleet(random), randomFleet(random)];
  const moves = inTurns(
    longestSearch(fleets[1], random),
    longestSearch(fleets[0], random).slice(0, -1),
  );
  return {
    setup: { kind: "battleship", touching, turns: "one-shot", fleets },
    ...AGAINST_CLEVER,
    moves,
  };
}

/** 225 moves: a full board in a pattern that has no three in a row. */
export function longestGomoku(random: Random): Game {
  const cellsOf = (seat: number) =>
    random.shuffled(
      upTo(225).filter((cell) => (((cell % 15) >> 1) + Math.floor(cell / 15)) % 2 === seat),
    );
  const setup = { kind: "mnk", width: 15, height: 15, line: 5, opener: 0 } as const;
  return { setup, ...AGAINST_CLEVER, moves: inTurns(cellsOf(0), cellsOf(1)) };
}

const entries = (games: Game[]) =>
  games.map((game, id) => ({ id: id + 2, at: 1.8e12, assisted: false, game: encode(game) }));
const unfinished = (game: Game): Game => ({ ...game, moves: game.moves.slice(0, -1) });

/** All that Clever can remember: 30 games under each touching rule. */
export function fullMemory(): Storage {
  const random = new Random(1);
  return save("memory", {
    games: entries(upTo(60).map((game) => longestBattle(random, game < 30))),
  });
}

const NAMED_RULES = [
  ...["tic-tac-toe", "mnk-4-4-4", "mnk-5-5-4", "misere", "gomoku", "ultimate", "ultimate-majority"],
  ...["", " apart"].flatMap((touching) =>
    ["", " hit-again", " salvo"].map((turns) => `battleship${touching}${turns}`),
  ),
];

function customRules(): string[] {
  const sides = upTo(13).map((side) => side + 3);
  const boards = sides.flatMap((width) => sides.map((height) => [width, height]));
  return boards
    .flatMap((board) =>
      [3, 4, 5, 6]
        .filter((line) => line <= Math.max(...board))
        .map((line) => ["mnk", ...board, line].join("-")),
    )
    .filter((rules) => !["mnk-3-3-3", "mnk-4-4-4", "mnk-5-5-4", "mnk-15-15-5"].includes(rules));
}

function tallies(rules: string): object[] {
  const counts = { wins: 101, draws: 0, losses: 100, abandoned: 10, streak: 1, best_streak: 9 };
  const isNaval = rules.startsWith("battleship");
  const shooting = isNaval
    ? { shots: 9000, hits: 3000, wins_by_shots: upTo(101).fill(1) }
    : { shots: 0, hits: 0, wins_by_shots: [] };
  return ["clever", "medium", "easy", "hopeless", "friend", "computers"].flatMap((opponent) =>
    [false, true].map((assisted) => ({ rules, opponent, assisted, ...counts, ...shooting })),
  );
}

/**
 * Every list at its limit, of games as long as the rules allow, and ten years of daily fleets.
 * There is a tally for each opponent under each named set of rules, or under every possible one.
 */
export function fullestStore(longest: (random: Random) => Game, hasEveryTally: boolean): Storage {
  const random = new Random(2);
  const games = upTo(220).map((game) =>
    game < 20 ? unfinished(longest(random)) : longest(random),
  );
  const earlier = [...NAMED_RULES, ...(hasEveryTally ? customRules() : [])].flatMap(tallies);
  const sunk = upTo(3650).map((day) => new Date(Date.UTC(2016, 0, day)).toISOString().slice(0, 10));
  const reports = upTo(83).map((cell) => ({ cell: cellName(cell), result: "miss" }));
  const hunts = upTo(50).map(() => encode(longestHunt(random)));
  return {
    ...save("results", { recent: entries(games), earlier }),
    ...fullMemory(),
    ...save("challenges", { draft: {}, touching: true, hunts }),
    ...save("daily", { tries: [], sunk }),
    ...save("paper-game", { touching: true, reports }),
    ...table("battleship", "battleship", ["human", "clever"], longestBattle(random)),
    ...table("gomoku", "gomoku", ["human", "clever"], longestGomoku(random)),
  };
}
