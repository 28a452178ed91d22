// Throws unless the page shows what is saved, and nothing that should be hidden.

import { cellName, decode, other, SHIPS, sizeOf } from "./record";
import type { Fleet, Game, Pair, Player, Seat } from "./record";
import { afloat, isChoice, judge, targetFleet, type Outcome } from "./referee";
import {
  addressOf,
  gameInPlay,
  GAMES,
  pastGames,
  saved,
  tableOf,
  type Draft,
  type Table,
} from "./saves";
import type { CellSnapshot, GridSnapshot, Snapshot } from "./snapshot";

const SEATS: Seat[] = [0, 1];
const SEATED: Record<Player, Pair<string | undefined>> = {
  remote: [undefined, undefined],
  human: ["Human", undefined],
  hopeless: ["Computer - Hopeless", undefined],
  beginner: ["Computer - Clever", "Beginner"],
  easy: ["Computer - Clever", "Easy"],
  medium: ["Computer - Clever", "Medium"],
  hard: ["Computer - Clever", "Hard"],
  expert: ["Computer - Clever", "Expert"],
  master: ["Computer - Clever", "Master"],
  grandmaster: ["Computer - Clever", "Grandmaster"],
  clever: ["Computer - Clever", "Full"],
};

function ok(claim: unknown, fault: string): asserts claim {
  if (!claim) throw new Error(fault);
}

function same(what: string, shown: unknown, expected: unknown): void {
  const [page, record] = [JSON.stringify(shown), JSON.stringify(expected)];
  ok(page === record, `${what}: the page has ${page}, the record ${record}`);
}

function gridOf(snapshot: Snapshot, name: string): GridSnapshot {
  const grid = snapshot.grids[name];
  ok(grid, `there is no grid called ${name}`);
  return grid;
}

const having = (word: string) => (cell: CellSnapshot) => cell.state.includes(word);
const named = (cells: number[], width = 10) => cells.map((cell) => cellName(cell, width));

function sameCells(
  what: string,
  grid: GridSnapshot,
  test: (cell: CellSnapshot) => boolean,
  names: string[],
) {
  const shown = grid.cells.filter(test).map(({ name }) => name);
  same(what, shown.sort(), names.toSorted());
}

function checkResult(snapshot: Snapshot, outcome: Outcome): void {
  same("result", snapshot.result, typeof outcome === "number" ? `player-${outcome + 1}` : outcome);
}

function checkTokens(snapshot: Snapshot, game: Game | undefined): void {
  const grid = gridOf(snapshot, "Board");
  const width = game && sizeOf(game.setup).width;
  const moves = named(game?.moves.filter((move) => !isChoice(move, game.setup)) ?? [], width);
  const verdict = game && judge(game);
  const held = (seat: Seat) =>
    verdict ? named([...verdict.cells[seat], ...verdict.boxes[seat]], width) : [];
  for (const token of ["x", "o"]) {
    sameCells(
      token,
      grid,
      having(token),
      held((game?.firstToken === token) !== Boolean(verdict?.isSwapped) ? 0 : 1),
    );
  }
  sameCells("drawn tokens", grid, (cell) => cell.isDrawnOn, SEATS.flatMap(held));
  sameCells("last move", grid, having("last"), moves.slice(-1));
  if (game) same("cells", grid.cells.length, sizeOf(game.setup).width * sizeOf(game.setup).height);
}

/** Every trace of a ship counts: its cells' state, their names, and its drawing. */
function checkShips(snapshot: Snapshot, name: string, ships: Draft): void {
  const grid = gridOf(snapshot, name);
  const cells = Object.values(ships).flat();
  sameCells(
    `ships in ${name}`,
    grid,
    (cell) => having("ship")(cell) || having("sunk")(cell),
    cells,
  );
  same(`hulls in ${name}`, grid.hulls.toSorted(), Object.keys(ships).sort());
  for (const ship of SHIPS) {
    const namesIt = ({ label }: CellSnapshot) => label.toLowerCase().split(", ")[1] === ship;
    sameCells(`cells named ${ship} in ${name}`, grid, namesIt, ships[ship] ?? []);
  }
}

function checkWaters(
  snapshot: Snapshot,
  name: string,
  fleet: Fleet,
  shots: number[],
  isOpen: boolean,
) {
  const grid = gridOf(snapshot, name);
  const isHit = (cell: number) => fleet.flat().includes(cell);
  const standing = afloat(fleet, shots);
  const sunk = fleet.filter((ship) => !standing.includes(ship));
  sameCells(`hits in ${name}`, grid, having("hit"), named(shots.filter(isHit)));
  sameCells(`misses in ${name}`, grid, having("miss"), named(shots.filter((cell) => !isHit(cell))));
  sameCells(`drawn shots in ${name}`, grid, (cell) => cell.isDrawnOn, named(shots));
  sameCells(`sunk cells in ${name}`, grid, having("sunk"), named(sunk.flat()));
  const shown = (isOpen ? fleet : sunk).map((ship) => [SHIPS[fleet.indexOf(ship)], named(ship)]);
  checkShips(snapshot, name, Object.fromEntries(shown) as Draft);
}

function checkBattle(snapshot: Snapshot, { players, fleets }: Table, game: Game | undefined): void {
  const people = SEATS.filter((seat) => players[seat] === "human");
  const isCurtained = snapshot.curtain !== undefined;
  if (!game) {
    const placer = people.find((seat) => !fleets?.ready[seat]) ?? people[0];
    const isSeen = placer !== undefined && !isCurtained;
    checkShips(snapshot, "Your waters", (isSeen ? fleets?.drafts[placer] : undefined) ?? {});
    checkWaters(snapshot, "Enemy waters", [], [], false);
    return;
  }
  const { cells, movers, next, outcome } = judge(game);
  const isOver = outcome !== undefined;
  const holder = isCurtained || isOver ? movers.at(-1) : next;
  const near = (people.length === 2 ? holder : people[0]) ?? 0;
  const isOwnOpen = isOver || (people.length > 0 && !isCurtained);
  checkWaters(
    snapshot,
    "Your waters",
    targetFleet(game, other(near)) ?? [],
    cells[other(near)],
    isOwnOpen,
  );
  checkWaters(snapshot, "Enemy waters", targetFleet(game, near) ?? [], cells[near], isOver);
  const mayFire = !isOver && !isCurtained && players[next] === "human";
  same("ready to fire", gridOf(snapshot, "Enemy waters").isReady, mayFire);
}

function checkTable(snapshot: Snapshot, page: string): void {
  const [table, game] = [tableOf(snapshot, page), gameInPlay(snapshot)];
  const verdict = game && judge(game);
  const isInProgress = verdict !== undefined && verdict.outcome === undefined;
  const hasDropdowns = page === "tic-tac-toe" || !isInProgress;
  checkResult(snapshot, verdict?.outcome);
  for (const seat of SEATS) {
    const field = (suffix: string) => snapshot.fields[`Player ${seat + 1}${suffix}`];
    const score = table.banked[seat] + Number(verdict?.outcome === seat);
    same(
      "moves",
      field(" moves"),
      String(verdict?.movers.filter((mover) => mover === seat).length ?? 0),
    );
    same("score", field(" score"), String(score));
    const [kind, strength] = SEATED[(game ?? table).players[seat]];
    same("player", field(""), hasDropdowns ? kind : undefined);
    same("strength", field(" strength"), isInProgress ? undefined : strength);
    if (strength) same("name", snapshot.seats[seat]?.split(" ")[0], strength);
  }
  if (page === "battleship") {
    checkBattle(snapshot, table, game);
    return;
  }
  checkTokens(snapshot, game);
  const token = page === "tic-tac-toe" || !game ? table.first_token.toUpperCase() : undefined;
  same("token", snapshot.fields["Player 1 token"], token);
  const next = verdict?.next ?? (table.opener === "first" ? 0 : 1);
  const mayMove = verdict?.outcome === undefined && table.players[next] === "human";
  same("ready for a move", gridOf(snapshot, "Board").isReady, mayMove);
}

function checkHunt(snapshot: Snapshot): void {
  const game = gameInPlay(snapshot);
  checkWaters(
    snapshot,
    "Enemy waters",
    (game && targetFleet(game, 0)) ?? [],
    game?.moves ?? [],
    false,
  );
  checkResult(snapshot, game && judge(game).outcome);
}

function checkReview(snapshot: Snapshot, game: Game): void {
  const { cells, outcome } = judge(game);
  const shooter = snapshot.shooter === 1 ? 1 : 0;
  const fleet = targetFleet(game, shooter);
  if (fleet && outcome === undefined) {
    same("grids of an unfinished battle", Object.keys(snapshot.grids), []);
    ok(snapshot.notice, "an unfinished battle is refused without a word");
    return;
  }
  if (snapshot.warnsOfSpoiler) {
    if (snapshot.grids["Enemy waters"]) checkWaters(snapshot, "Enemy waters", [], [], false);
    return;
  }
  const [step, steps] = (snapshot.stepper ?? "").split("/").map(Number);
  same("steps", steps, (fleet ? cells[shooter] : game.moves).length);
  const [shots, isOpen] = [cells[shooter].slice(0, step), snapshot.secondTry === undefined];
  // The better move is in no record.
  if (snapshot.secondTry === "settled") checkDrawings(snapshot);
  else if (fleet) checkWaters(snapshot, "Enemy waters", fleet, shots, isOpen);
  else checkTokens(snapshot, { ...game, moves: game.moves.slice(0, step) });
}

function checkStatistics(snapshot: Snapshot): void {
  ok(
    snapshot.hasSheet || snapshot.controls.some(({ name }) => name === "Export"),
    "there is no Export button",
  );
  const codes = pastGames(snapshot);
  const finished = codes.filter((code) => judge(decode(code)).outcome !== undefined).reverse();
  const listed = finished.slice(0, Math.max(1, snapshot.reviewLinks.length));
  same(
    "latest games",
    snapshot.reviewLinks,
    listed.map((code) => `#/review/${code}`),
  );
}

function checkAdviser(snapshot: Snapshot): void {
  const reports = saved(snapshot, "paper-game")?.reports ?? [];
  for (const word of ["miss", "hit"]) {
    const marked = reports.filter(({ result }) => (result === "miss") === (word === "miss"));
    sameCells(
      word,
      gridOf(snapshot, "Enemy waters"),
      having(word),
      marked.map(({ cell }) => cell),
    );
  }
}

/** For pages whose saves the monkey cannot read: whatever a cell is said to hold is drawn. */
function checkDrawings(snapshot: Snapshot): void {
  for (const [name, grid] of Object.entries(snapshot.grids)) {
    const isHeld = (cell: CellSnapshot) => having("x")(cell) || having("o")(cell);
    if (grid) sameCells(`undrawn in ${name}`, grid, (cell) => isHeld(cell) && !cell.isDrawnOn, []);
  }
}

export function checkPage(snapshot: Snapshot): void {
  ok(snapshot.title, `the app is not running: ${snapshot.notice ?? "it gives no reason"}`);
  const setAside = Object.keys(snapshot.storage).filter((name) => name.includes("set-aside"));
  same("saves that the app could not read back", setAside, []);
  const { page, code } = addressOf(snapshot);
  if (GAMES.includes(page)) checkTable(snapshot, page);
  else if (page === "daily" || page === "hunt") checkHunt(snapshot);
  else if (page === "game" || page === "review") checkReview(snapshot, decode(code));
  else if (page === "progress") checkStatistics(snapshot);
  else if (snapshot.hash.endsWith("course/computer/counting")) checkAdviser(snapshot);
  else if (["friend", "room", "analysis", "puzzles", "course"].includes(page))
    checkDrawings(snapshot);
  else if (page === "challenge") {
    if (snapshot.warnsOfSpoiler) same("grids", Object.keys(snapshot.grids), []);
    else checkShips(snapshot, "Your waters", saved(snapshot, "challenges")?.draft ?? {});
  } else same("grids", Object.keys(snapshot.grids), []);
}

/** Whose turn it is, if two people are in the midst of a battle. */
export function friendToFire(snapshot: Snapshot): Seat | undefined {
  const game = addressOf(snapshot).page === "battleship" ? gameInPlay(snapshot) : undefined;
  if (!game?.players.every((player) => player === "human")) return undefined;
  const { next, outcome } = judge(game);
  return outcome === undefined ? next : undefined;
}

/** For a new turn, a page just arrived or a game taken back: nobody has yet said who they are. */
export function checkCurtainIsDown(snapshot: Snapshot): void {
  const seat = friendToFire(snapshot);
  if (seat !== undefined)
    same("curtain", snapshot.curtain, `Pass the device to Player ${seat + 1}`);
}
