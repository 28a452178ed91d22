// Throws unless the page shows what is saved, and nothing that should be hidden.

import { checkDistant, checkRoom } from "./apart";
import { checkDrawings, checkResult, checkShips, checkTokens, checkWaters } from "./boards";
import { drafted, gridOf, having, ok, same, sameCells, SEATS, type Finding } from "./boards";
import { decode, other, type Game, type Pair, type Player, type Seat } from "./record";
import { judge, targetFleet } from "./referee";
import { addressOf, gameInPlay, GAMES, pastGames, saved, tableOf, type Table } from "./saves";
import type { Snapshot } from "./snapshot";
import { checkAnalysis, checkBots, checkEmbedded, checkLesson, checkPuzzle } from "./study";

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

const warnsOfSpoiler = ({ buttons }: Snapshot) => buttons.includes("Show it anyway");

function checkBattle(snapshot: Snapshot, { players, fleets }: Table, game: Game | undefined): void {
  const people = SEATS.filter((seat) => players[seat] === "human");
  const isCurtained = snapshot.curtain !== undefined;
  if (!game) {
    const placer = people.find((seat) => !fleets?.ready[seat]) ?? people[0];
    const isSeen = placer !== undefined && !isCurtained;
    checkShips(snapshot, "Your waters", drafted(isSeen ? fleets?.drafts[placer] : undefined));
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

function checkTable(snapshot: Snapshot, page: string): string {
  const [table, game] = [tableOf(snapshot, page), gameInPlay(snapshot)];
  const verdict = game && judge(game);
  const isInProgress = verdict !== undefined && verdict.outcome === undefined;
  const hasDropdowns = page === "tic-tac-toe" || !isInProgress;
  const isTimed = table.clock !== undefined && table.players.every((it) => it === "human");
  same("clocks", snapshot.clocks, isTimed ? 2 : 0);
  // A fleet that is hidden too slowly loses a game that has no record.
  if (!game && table.clock?.out_of_time) return "out of time";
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
    return table.rules?.includes("ships") ? "battle of other ships" : "battle";
  }
  checkTokens(snapshot, game);
  const token = page === "tic-tac-toe" || !game ? table.first_token.toUpperCase() : undefined;
  same("token", snapshot.fields["Player 1 token"], token);
  const next = verdict?.next ?? (table.opener === "first" ? 0 : 1);
  const mayMove = verdict?.outcome === undefined && table.players[next] === "human";
  same("ready for a move", gridOf(snapshot, "Board").isReady, mayMove);
  return isTimed ? "timed table" : "table";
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
  if (warnsOfSpoiler(snapshot)) {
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

function checkChallenge(snapshot: Snapshot): void {
  if (warnsOfSpoiler(snapshot)) same("grids", Object.keys(snapshot.grids), []);
  else checkShips(snapshot, "Your waters", drafted(saved(snapshot, "challenges")?.draft));
}

/** Says what it could check. */
export function checkPage(snapshot: Snapshot): Finding {
  ok(snapshot.title, `the app is not running: ${snapshot.notice ?? "it gives no reason"}`);
  const setAside = Object.keys(snapshot.storage).filter((name) => name.includes("set-aside"));
  same("saves that the app could not read back", setAside, []);
  const { page, code, rest } = addressOf(snapshot);
  if (GAMES.includes(page)) return { kind: checkTable(snapshot, page) };
  if (page === "friend") return checkDistant(snapshot);
  if (page === "room" && code && !GAMES.includes(code)) return checkRoom(snapshot);
  if (page === "puzzles" && code) return checkPuzzle(snapshot);
  if (page === "course" && rest && code !== "computer") return checkLesson(snapshot);
  if (page === "analysis") return checkAnalysis(snapshot);
  if (page === "bots") return checkBots(snapshot);
  if (page === "embed") return checkEmbedded(snapshot);
  if (rest === "own-position" || (page === "learn" && code)) {
    checkDrawings(snapshot);
    return { kind: "only drawings" };
  }
  if (page === "daily" || page === "hunt") checkHunt(snapshot);
  else if (page === "game" || page === "review") checkReview(snapshot, decode(code));
  else if (page === "progress" || page === "statistics") checkStatistics(snapshot);
  else if (page === "challenge") checkChallenge(snapshot);
  else if (rest === "counting") checkAdviser(snapshot);
  else {
    same("grids", Object.keys(snapshot.grids), []);
    return { kind: "no board" };
  }
  return { kind: page === "course" ? "adviser" : page };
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
  if (seat === undefined) return;
  const typed = saved(snapshot, "profile")?.names?.[seat] ?? "";
  const name = typed === "" ? `Player ${seat + 1}` : typed;
  same("curtain", snapshot.curtain, `Pass the device to ${name}`);
}
