// What the checks of every page share. Each throws unless the page agrees.

import { cellName, LENGTHS, sizeOf, type Fleet, type Game, type Pair, type Seat } from "./record";
import { afloat, isChoice, judge, type Outcome } from "./referee";
import type { Draft } from "./saves";
import type { CellSnapshot, GridSnapshot, Snapshot } from "./snapshot";

export const SEATS: Seat[] = [0, 1];
/** The kinds of ship, in the order of their numbers. The first five are the standard fleet. */
export const KINDS = ["carrier", "battleship", "cruiser", "submarine", "destroyer", "patrol-boat"];
export const SIZES = [...LENGTHS, 1];

export interface Ship {
  kind: string;
  cells: string[];
}

/** What a page shows of something that a reload, or another device, should show alike. */
export interface Sight {
  of: string;
  look: string;
  /** How much both friends have done. Without it, anything may have changed during a reload. */
  acts?: number;
  /** Whether this device's player has to act. */
  isAwaited?: boolean;
  /** The cells of their own ships. */
  ships?: string[];
}

export interface Finding {
  /** The check that the page has passed. */
  kind: string;
  sight?: Sight;
}

/** The page lacks something that may yet come, such as a board whose code is being fetched. */
export class Awaited extends Error {}

export function ok(claim: unknown, fault: string): asserts claim {
  if (!claim) throw new Error(fault);
}

export function same(what: string, shown: unknown, expected: unknown): void {
  const [page, record] = [JSON.stringify(shown), JSON.stringify(expected)];
  ok(page === record, `${what}: the page has ${page}, the record ${record}`);
}

export function gridOf(snapshot: Snapshot, name: string): GridSnapshot {
  const grid = snapshot.grids[name];
  if (!grid) throw new Awaited(`there is no grid called ${name}`);
  return grid;
}

type CellTest = (cell: CellSnapshot) => boolean;

export const having =
  (...words: string[]): CellTest =>
  (cell) =>
    words.some((word) => cell.state.includes(word));
export const named = (cells: number[], width = 10): string[] =>
  cells.map((cell) => cellName(cell, width));
export const showing = (grid: GridSnapshot, ...words: string[]): string[] =>
  grid.cells.filter(having(...words)).map(({ name }) => name);
/** The marks that anyone may see. */
export const lookOf = (grid: GridSnapshot): string =>
  ["x", "o", "hit", "miss", "sunk"].map((word) => showing(grid, word).join(" ")).join("|");

export function sameCells(what: string, grid: GridSnapshot, test: CellTest, names: string[]): void {
  const shown = grid.cells.filter(test).map(({ name }) => name);
  same(what, shown.sort(), names.toSorted());
}

export function checkResult(snapshot: Snapshot, outcome: Outcome): void {
  same("result", snapshot.result, typeof outcome === "number" ? `player-${outcome + 1}` : outcome);
}

export const counters = ({ fields }: Snapshot, kind: "moves" | "score"): number[] =>
  SEATS.map((seat) => Number(fields[`Player ${seat + 1} ${kind}`]));

/** The cells of X, and those of O. */
export function checkHeld(grid: GridSnapshot, [x, o]: Pair<string[]>): void {
  sameCells("x", grid, having("x"), x);
  sameCells("o", grid, having("o"), o);
  sameCells("drawn tokens", grid, (cell) => cell.isDrawnOn, [...x, ...o]);
}

export function checkTokens(snapshot: Snapshot, game: Game | undefined): void {
  const grid = gridOf(snapshot, "Board");
  const size = game && sizeOf(game.setup);
  const moves = named(game?.moves.filter((move) => !isChoice(move, game.setup)) ?? [], size?.width);
  const verdict = game && judge(game);
  const held = (seat: Seat) =>
    verdict ? named([...verdict.cells[seat], ...verdict.boxes[seat]], size?.width) : [];
  const isFirstX = (game?.firstToken === "x") !== Boolean(verdict?.isSwapped);
  checkHeld(grid, isFirstX ? [held(0), held(1)] : [held(1), held(0)]);
  sameCells("last move", grid, having("last"), moves.slice(-1));
  if (size) same("cells", grid.cells.length, size.width * size.height);
}

/** For a position that is in no record: whatever a cell is said to hold is drawn. */
export function checkDrawings({ grids }: Snapshot): void {
  for (const [name, grid] of Object.entries(grids)) {
    const isUndrawn: CellTest = (cell) => having("x", "o", "hit", "miss")(cell) && !cell.isDrawnOn;
    if (grid) sameCells(`undrawn in ${name}`, grid, isUndrawn, []);
  }
}

export const drafted = (draft: Draft = {}): Ship[] =>
  Object.entries(draft).map(([name, cells]) => ({ kind: name.replace(/-\d+$/, ""), cells }));

/** Every trace of a ship counts: its cells' state, their names, and its drawing. */
export function checkShips(snapshot: Snapshot, name: string, ships: Ship[]): void {
  const grid = gridOf(snapshot, name);
  const cellsOf = (some: Ship[]) => some.flatMap(({ cells }) => cells);
  sameCells(`ships in ${name}`, grid, having("ship", "sunk"), cellsOf(ships));
  same(`hulls in ${name}`, grid.hulls.toSorted(), ships.map(({ kind }) => kind).sort());
  const words = new Map(grid.cells.map((it) => [it, it.label.toLowerCase().split(", ")[1]]));
  for (const kind of KINDS) {
    const namesIt: CellTest = (cell) => words.get(cell) === kind.replace("-", " ");
    const alike = ships.filter((ship) => ship.kind === kind);
    sameCells(`cells named ${kind} in ${name}`, grid, namesIt, cellsOf(alike));
  }
}

/** `ships` are those on show, which include all that are sunk. */
export function checkChart(
  snapshot: Snapshot,
  name: string,
  { hits, misses, ships }: { hits: string[]; misses: string[]; ships: Ship[] },
): void {
  const grid = gridOf(snapshot, name);
  const sunk = ships.flatMap(({ cells }) => (cells.every((it) => hits.includes(it)) ? cells : []));
  sameCells(`hits in ${name}`, grid, having("hit"), hits);
  sameCells(`misses in ${name}`, grid, having("miss"), misses);
  sameCells(`drawn shots in ${name}`, grid, (cell) => cell.isDrawnOn, [...hits, ...misses]);
  sameCells(`sunk cells in ${name}`, grid, having("sunk"), sunk);
  checkShips(snapshot, name, ships);
}

export function checkWaters(
  snapshot: Snapshot,
  name: string,
  fleet: Fleet,
  shots: number[],
  isOpen: boolean,
): void {
  const [covered, standing] = [fleet.flat(), afloat(fleet, shots)];
  // Only the standard fleet has a Submarine.
  const isStandard = String(fleet.map(({ length }) => length)) === String(LENGTHS);
  const ships = fleet.flatMap((ship, place) => {
    const kind = KINDS[isStandard ? place : SIZES.indexOf(ship.length)] ?? "";
    return isOpen || !standing.includes(ship) ? [{ kind, cells: named(ship) }] : [];
  });
  const hits = named(shots.filter((cell) => covered.includes(cell)));
  const misses = named(shots.filter((cell) => !covered.includes(cell)));
  checkChart(snapshot, name, { hits, misses, ships });
}
