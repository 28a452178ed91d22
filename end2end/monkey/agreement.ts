// Throws unless the page shows what is saved, and nothing that should be hidden.

import { cellName, decode, other, SHIPS, sizeOf } from "./record";
import type { Fleet, Game, Pair, Player, Seat } from "./record";
import { afloat, judge, quarry, type Outcome } from "./referee";
import { addressOf, gameInPlay, GAMES, saved, tableOf, type Draft, type Table } from "./saves";
import type { CellSight, GridSight, Sight } from "./sight";

const SEATS: Seat[] = [0, 1];
const SEATED: Record<Player, Pair<string | undefined>> = {
  human: ["Human", undefined],
  hopeless: ["Computer - Hopeless", undefined],
  easy: ["Computer - Clever", "Easy"],
  medium: ["Computer - Clever", "Medium"],
  clever: ["Computer - Clever", "Full"],
};

function ok(claim: unknown, fault: string): asserts claim {
  if (!claim) throw new Error(fault);
}

function same(what: string, shown: unknown, expected: unknown): void {
  const [page, record] = [JSON.stringify(shown), JSON.stringify(expected)];
  ok(page === record, `${what}: the page has ${page}, the record ${record}`);
}

function gridOf(sight: Sight, name: string): GridSight {
  const grid = sight.grids[name];
  ok(grid, `there is no grid called ${name}`);
  return grid;
}

const having = (word: string) => (cell: CellSight) => cell.state.includes(word);
const named = (cells: number[], width = 10) => cells.map((cell) => cellName(cell, width));

function sameCells(
  what: string,
  grid: GridSight,
  test: (cell: CellSight) => boolean,
  names: string[],
) {
  const shown = grid.cells.filter(test).map(({ name }) => name);
  same(what, shown.sort(), names.toSorted());
}

function checkResult(sight: Sight, outcome: Outcome): void {
  same("result", sight.result, typeof outcome === "number" ? `player-${outcome + 1}` : outcome);
}

function checkTokens(sight: Sight, game: Game | undefined): void {
  const grid = gridOf(sight, "Board");
  const width = game && sizeOf(game.setup).width;
  const moves = named(game?.moves ?? [], width);
  for (const token of ["x", "o"]) {
    const cells = game ? judge(game).cells[game.firstToken === token ? 0 : 1] : [];
    sameCells(token, grid, having(token), named(cells, width));
  }
  sameCells("drawn tokens", grid, (cell) => cell.isDrawnOn, moves);
  sameCells("last move", grid, having("last"), moves.slice(-1));
  if (game) same("cells", grid.cells.length, sizeOf(game.setup).width * sizeOf(game.setup).height);
}

/** Every trace of a ship counts: its cells' state, their names, and its drawing. */
function checkShips(sight: Sight, name: string, ships: Draft): void {
  const grid = gridOf(sight, name);
  const cells = Object.values(ships).flat();
  sameCells(
    `ships in ${name}`,
    grid,
    (cell) => having("ship")(cell) || having("sunk")(cell),
    cells,
  );
  same(`hulls in ${name}`, grid.hulls.toSorted(), Object.keys(ships).sort());
  for (const ship of SHIPS) {
    const namesIt = ({ label }: CellSight) => label.toLowerCase().split(", ")[1] === ship;
    sameCells(`cells named ${ship} in ${name}`, grid, namesIt, ships[ship] ?? []);
  }
}

function checkWaters(sight: Sight, name: string, fleet: Fleet, shots: number[], isOpen: boolean) {
  const grid = gridOf(sight, name);
  const isHit = (cell: number) => fleet.flat().includes(cell);
  const standing = afloat(fleet, shots);
  const sunk = fleet.filter((ship) => !standing.includes(ship));
  sameCells(`hits in ${name}`, grid, having("hit"), named(shots.filter(isHit)));
  sameCells(`misses in ${name}`, grid, having("miss"), named(shots.filter((cell) => !isHit(cell))));
  sameCells(`drawn shots in ${name}`, grid, (cell) => cell.isDrawnOn, named(shots));
  sameCells(`sunk cells in ${name}`, grid, having("sunk"), named(sunk.flat()));
  const shown = (isOpen ? fleet : sunk).map((ship) => [SHIPS[fleet.indexOf(ship)], named(ship)]);
  checkShips(sight, name, Object.fromEntries(shown) as Draft);
}

function checkBattle(sight: Sight, { players, fleets }: Table, game: Game | undefined): void {
  const people = SEATS.filter((seat) => players[seat] === "human");
  const isCurtained = sight.curtain !== undefined;
  if (!game) {
    const placer = people.find((seat) => !fleets?.ready[seat]) ?? people[0];
    const isSeen = placer !== undefined && !isCurtained;
    checkShips(sight, "Your waters", (isSeen ? fleets?.drafts[placer] : undefined) ?? {});
    checkWaters(sight, "Enemy waters", [], [], false);
    return;
  }
  const { cells, movers, next, outcome } = judge(game);
  const isOver = outcome !== undefined;
  const holder = isCurtained || isOver ? movers.at(-1) : next;
  const near = (people.length === 2 ? holder : people[0]) ?? 0;
  const isOwnOpen = isOver || (people.length > 0 && !isCurtained);
  checkWaters(sight, "Your waters", quarry(game, other(near)) ?? [], cells[other(near)], isOwnOpen);
  checkWaters(sight, "Enemy waters", quarry(game, near) ?? [], cells[near], isOver);
  const mayFire = !isOver && !isCurtained && players[next] === "human";
  same("ready to fire", gridOf(sight, "Enemy waters").isReady, mayFire);
}

function checkTable(sight: Sight, page: string): void {
  const [table, game] = [tableOf(sight, page), gameInPlay(sight)];
  const verdict = game && judge(game);
  checkResult(sight, verdict?.outcome);
  for (const seat of SEATS) {
    const field = (suffix: string) => sight.fields[`Player ${seat + 1}${suffix}`];
    const score = table.banked[seat] + Number(verdict?.outcome === seat);
    same("moves", field(" moves"), String(verdict?.cells[seat].length ?? 0));
    same("score", field(" score"), String(score));
    same("player", [field(""), field(" strength")], SEATED[(game ?? table).players[seat]]);
  }
  if (page === "battleship") {
    checkBattle(sight, table, game);
    return;
  }
  checkTokens(sight, game);
  same("token", sight.fields["Player 1 token"], table.first_token.toUpperCase());
  const next = verdict?.next ?? (table.opener === "first" ? 0 : 1);
  const mayMove = verdict?.outcome === undefined && table.players[next] === "human";
  same("ready for a move", gridOf(sight, "Board").isReady, mayMove);
}

function checkHunt(sight: Sight): void {
  const game = gameInPlay(sight);
  checkWaters(sight, "Enemy waters", (game && quarry(game, 0)) ?? [], game?.moves ?? [], false);
  checkResult(sight, game && judge(game).outcome);
}

function checkReview(sight: Sight, game: Game): void {
  const { cells, outcome } = judge(game);
  const shooter = sight.fields["Shots by"] === "Player 2" ? 1 : 0;
  const fleet = quarry(game, shooter);
  if (fleet && outcome === undefined) {
    same("grids of an unfinished battle", Object.keys(sight.grids), []);
    ok(sight.notice, "an unfinished battle is refused without a word");
    return;
  }
  const [step, steps] = (sight.stepper ?? "").split("/").map(Number);
  same("steps", steps, (fleet ? cells[shooter] : game.moves).length);
  if (fleet) checkWaters(sight, "Enemy waters", fleet, cells[shooter].slice(0, step), true);
  else checkTokens(sight, { ...game, moves: game.moves.slice(0, step) });
}

function checkStatistics(sight: Sight): void {
  ok(
    sight.controls.some(({ name }) => name === "Export"),
    "there is no Export button",
  );
  const codes = saved(sight, "results")?.recent.map(({ game }) => game) ?? [];
  const finished = codes.filter((code) => judge(decode(code)).outcome !== undefined).reverse();
  const listed = finished.slice(0, Math.max(1, sight.reviewLinks.length));
  same(
    "latest games",
    sight.reviewLinks,
    listed.map((code) => `#/review/${code}`),
  );
}

function checkAdviser(sight: Sight): void {
  const reports = saved(sight, "paper-game")?.reports ?? [];
  for (const word of ["miss", "hit"]) {
    const marked = reports.filter(({ result }) => (result === "miss") === (word === "miss"));
    sameCells(
      word,
      gridOf(sight, "Enemy waters"),
      having(word),
      marked.map(({ cell }) => cell),
    );
  }
}

export function checkAgreement(sight: Sight): void {
  ok(sight.title, `the app is not running: ${sight.notice ?? "it gives no reason"}`);
  const setAside = Object.keys(sight.storage).filter((name) => name.includes("set-aside"));
  same("saves that the app could not read back", setAside, []);
  const { page, code } = addressOf(sight);
  if (GAMES.includes(page)) checkTable(sight, page);
  else if (page === "daily" || page === "hunt") checkHunt(sight);
  else if (page === "game" || page === "review") checkReview(sight, decode(code));
  else if (page === "statistics") checkStatistics(sight);
  else if (page === "learn") checkAdviser(sight);
  else if (page === "challenge") {
    checkShips(sight, "Your waters", saved(sight, "challenges")?.draft ?? {});
  } else same("grids", Object.keys(sight.grids), []);
}

/** Whose turn it is, if two people are in the midst of a battle. */
export function friendToFire(sight: Sight): Seat | undefined {
  const game = addressOf(sight).page === "battleship" ? gameInPlay(sight) : undefined;
  if (!game?.players.every((player) => player === "human")) return undefined;
  const { next, outcome } = judge(game);
  return outcome === undefined ? next : undefined;
}

/** For when a turn has passed or the page has just arrived: nobody has yet said who they are. */
export function checkCurtainIsDown(sight: Sight): void {
  const seat = friendToFire(sight);
  if (seat !== undefined) same("curtain", sight.curtain, `Pass the device to Player ${seat + 1}`);
}
