// Who made each move of a record and how it ended, by a second reading of the rules.

import {
  other,
  sizeOf,
  upTo,
  type Fleet,
  type Game,
  type Pair,
  type Seat,
  type Setup,
} from "./record";

export type Outcome = Seat | "draw" | undefined;

export interface Verdict {
  movers: Seat[];
  /** Each seat's moves, in order. */
  cells: Pair<number[]>;
  /** In Dots and Boxes, those that each seat has won. */
  boxes: Pair<number[]>;
  outcome: Outcome;
  /** Who would move next, were the game not over. */
  next: Seat;
  /** In Swap2, whether the opener has ended up with White. */
  isSwapped?: boolean;
}

/** Swap2's choices are numbered after the last cell: take Black, take White, place two more. */
export function isChoice(move: number, setup: Setup): boolean {
  const { width, height } = sizeOf(setup);
  return move >= width * height;
}

export const afloat = (fleet: Fleet, shots: number[]): Fleet =>
  fleet.filter((ship) => ship.some((cell) => !shots.includes(cell)));

/** The fleet that a seat fires at. A game of X and O has none. */
export function targetFleet({ setup }: Game, shooter: Seat): Fleet | undefined {
  if (setup.kind === "battleship") return setup.fleets[other(shooter)];
  return setup.kind === "hunt" ? setup.fleet : undefined;
}

/** Two losers make a tie. */
export const outcomeOf = ([loser, also]: Seat[]): Outcome =>
  also === undefined ? (loser === undefined ? undefined : other(loser)) : "draw";

export function judge(game: Game): Verdict {
  const verdict = judgeMoves(game);
  return { ...verdict, outcome: verdict.outcome ?? outcomeOf(game.losers ?? []) };
}

function judgeMoves(game: Game): Verdict {
  const { setup, moves } = game;
  if (setup.kind === "club" || setup.kind === "large") return judgeClub(setup, moves);
  const movers: Seat[] = [];
  const cells: Pair<number[]> = [[], []];
  const boxes: Pair<number[]> = [[], []];
  let next: Seat = "opener" in setup ? setup.opener : 0;
  let firedThisTurn = 0;
  for (const cell of moves) {
    movers.push(next);
    cells[next].push(cell);
    firedThisTurn += 1;
    let goesAgain = setup.kind === "hunt";
    if (setup.kind === "battleship" && setup.turns === "hit-again") {
      goesAgain = setup.fleets[other(next)].flat().includes(cell);
    } else if (setup.kind === "battleship" && setup.turns === "salvo") {
      goesAgain = firedThisTurn < afloat(setup.fleets[next], cells[other(next)]).length;
    } else if (setup.kind === "dots") {
      const won = completedBoxes(cell, cells.flat(), sizeOf(setup).width);
      boxes[next].push(...won);
      goesAgain = won.length > 0;
    }
    if (!goesAgain) [next, firedThisTurn] = [other(next), 0];
  }
  const last = movers.at(-1);
  let outcome: Outcome;
  if (setup.kind === "dots") {
    if (boxes.flat().length === setup.across * setup.down) outcome = byCount(boxes);
  } else if (last !== undefined) outcome = outcomeAfter(game, cells, last);
  return { movers, cells, boxes, outcome, next };
}

/** A seat's cells are the stones of its colour, whoever placed them. */
function judgeClub(setup: Extract<Setup, { kind: "club" | "large" }>, moves: number[]): Verdict {
  const [{ rules, opener }, side] = [setup, sizeOf(setup).width];
  const [takeBlack, takeWhite] = [side ** 2, side ** 2 + 1];
  const movers: Seat[] = [];
  const stones: number[] = [];
  let [black, next, isOpening] = [opener, opener, rules.endsWith("swap2")];
  for (const move of moves) {
    movers.push(next);
    if (!isChoice(move, setup)) stones.push(move);
    if (move === takeBlack || move === takeWhite) {
      [black, isOpening] = [move === takeBlack ? next : other(next), false];
    }
    if (isOpening) next = [3, 4].includes(stones.length) ? other(opener) : opener;
    else next = stones.length % 2 === 0 ? black : other(black);
  }
  const held = (seat: Seat) => stones.filter((_, index) => (index % 2 === 0) === (seat === black));
  const hasFive = (seat: Seat) =>
    hasLine(
      held(seat),
      side,
      5,
      rules.startsWith("exact") || (rules === "renju" && seat === black),
    );
  const outcome =
    ([0, 1] as const).find(hasFive) ?? (stones.length === side ** 2 ? "draw" : undefined);
  const isSwapped = black !== opener;
  return { movers, cells: [held(0), held(1)], boxes: [[], []], outcome, next, isSwapped };
}

function completedBoxes(line: number, drawn: number[], width: number): number[] {
  const around = (cell: number) => [cell - width, cell - 1, cell + 1, cell + width];
  const isBox = (cell: number) => (cell % width) % 2 === 1 && Math.floor(cell / width) % 2 === 1;
  return around(line).filter(
    (cell) => isBox(cell) && around(cell).every((side) => drawn.includes(side)),
  );
}

function byCount([first, second]: Pair<number[]>): Outcome {
  if (first.length === second.length) return "draw";
  return first.length > second.length ? 0 : 1;
}

function outcomeAfter(game: Game, cells: Pair<number[]>, last: Seat): Outcome {
  const { setup, moves } = game;
  const fleet = targetFleet(game, last);
  if (fleet) return afloat(fleet, cells[last]).length === 0 ? last : undefined;
  if (setup.kind === "ultimate") return ultimateOutcome(cells, last, setup.majority);
  const { width, height } = sizeOf(setup);
  const length = setup.kind === "mnk" ? setup.line : setup.kind === "four" ? 4 : 3;
  if (hasLine(cells[last], width, length)) {
    return setup.kind === "misere" ? other(last) : last;
  }
  return moves.length === width * height ? "draw" : undefined;
}

function hasLine(cells: number[], width: number, length: number, isExact = false): boolean {
  const held = new Set(cells);
  const runs = (from: number, across: number, down: number) => {
    const holds = (step: number) => {
      const column = (from % width) + step * across;
      return column >= 0 && column < width && held.has(from + step * (across + down * width));
    };
    return upTo(length).every(holds) && !(isExact && (holds(-1) || holds(length)));
  };
  return cells.some(
    (cell) => runs(cell, 1, 0) || runs(cell, 0, 1) || runs(cell, 1, 1) || runs(cell, -1, 1),
  );
}

function ultimateOutcome(cells: Pair<number[]>, last: Seat, majority: boolean): Outcome {
  const boardOf = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const placeOf = (cell: number) => (Math.floor(cell / 9) % 3) * 3 + (cell % 3);
  const within = (board: number, held: number[]) =>
    held.filter((cell) => boardOf(cell) === board).map(placeOf);
  const wonBy = (seat: Seat) =>
    upTo(9).filter((board) => hasLine(within(board, cells[seat]), 3, 3));
  if (hasLine(wonBy(last), 3, 3)) return last;
  const won = [...wonBy(0), ...wonBy(1)];
  const isClosed = (board: number) =>
    won.includes(board) || within(board, cells.flat()).length === 9;
  if (!upTo(9).every(isClosed)) return undefined;
  return majority ? byCount([wonBy(0), wonBy(1)]) : "draw";
}
