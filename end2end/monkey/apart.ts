// The checks of distant games and rooms, against what this device has saved.

import { Awaited, checkChart, checkDrawings, checkResult, checkTokens, counters } from "./boards";
import { gridOf, lookOf, ok, same, SEATS, showing, type Finding, type Sight } from "./boards";
import { other, type Seat } from "./record";
import { addressOf, saved } from "./saves";
import { savedRoom, savedSeat, type SavedRoom, type SavedSeat } from "./seats";
import { replay, type Round } from "./series";
import type { Snapshot } from "./snapshot";

const watersOf = (owner: Seat, viewer: Seat = 0) =>
  owner === viewer ? "Your waters" : "Enemy waters";

function checkSeas(snapshot: Snapshot, { seat, draft, fleet }: SavedSeat, round: Round): void {
  for (const owner of SEATS) {
    const { isHidden, hits, misses, sunk, revealed } = round.waters[owner];
    const [name, isOwn] = [watersOf(owner, seat), owner === seat];
    // A draft may have ships left over from other rules.
    const placed = draft.filter(({ cells }) =>
      showing(gridOf(snapshot, name), "ship").some((cell) => cells.includes(cell)),
    );
    const ships = isOwn ? (isHidden ? fleet : placed) : (revealed ?? sunk);
    checkChart(snapshot, name, { hits, misses, ships });
    if (!isOwn && !revealed) continue;
    const covered = ships.flatMap(({ cells }) => cells);
    const struck = [...hits, ...misses].filter((cell) => covered.includes(cell));
    same(`reports on ${name}`, hits, struck);
  }
}

function checkSeat(snapshot: Snapshot, place: string, kept: SavedSeat): Finding {
  const [{ seat, logs }, [round, outcomes]] = [kept, replay(kept)];
  const grids = round.game ? ["Board"] : SEATS.map((owner) => watersOf(owner, seat));
  const looks = grids.map((name) => lookOf(gridOf(snapshot, name)));
  if (round.game) checkTokens(snapshot, round.game);
  else checkSeas(snapshot, kept, round);
  checkResult(snapshot, round.outcome);
  const [moves, score] = [counters(snapshot, "moves"), counters(snapshot, "score")];
  same(
    "moves",
    moves,
    SEATS.map((it) => round.movesBy(it)),
  );
  same(
    "score",
    score,
    SEATS.map((it) => outcomes.filter((winner) => winner === it).length),
  );
  same(
    "awaited",
    snapshot.awaited,
    SEATS.map((it) => round.awaits(it)),
  );
  same("clocks", snapshot.clocks, kept.isTimed ? 2 : 0);
  const target = gridOf(snapshot, round.game ? "Board" : "Enemy waters");
  // A first shot may settle one's own fleet.
  if (seat === undefined || round.game || round.waters[seat].isHidden) {
    same("ready for a move", target.isReady, seat !== undefined && round.mayMove(seat));
  }
  const sight: Sight = {
    of: kept.secret,
    look: JSON.stringify([looks, moves, score, snapshot.result, snapshot.awaited]),
    acts: logs.flat().length,
    isAwaited: seat !== undefined && (round.awaits(seat) || round.isOver),
    ships: kept.fleet.flatMap(({ cells }) => cells),
  };
  const role =
    seat === undefined ? "watched" : logs[other(seat)].length ? "answered" : "unanswered";
  return { kind: `${place} ${round.game ? "board" : "battle"}, ${role}`, sight };
}

export function checkDistant(snapshot: Snapshot): Finding {
  const kept = savedSeat(addressOf(snapshot).rest, saved(snapshot, "distant")?.games);
  ok(kept, "the game is not saved");
  if (kept.seat !== undefined || !snapshot.buttons.includes("Join")) {
    return checkSeat(snapshot, "distant", kept);
  }
  same("grids", Object.keys(snapshot.grids), []);
  return { kind: "invitation" };
}

/** Such as 2½. */
const points = (text = "") =>
  (parseInt(text) || 0) + ["¼", "½", "¾"].findIndex((part) => text.includes(part)) / 4 + 0.25;

function checkStandings({ standings }: Snapshot, { results, isOver }: SavedRoom): void {
  const rows = standings.map(([rank, name = "", record = "", total, tieBreak]) => {
    const [won = 0, tied = 0, lost = 0] = record.split("–").map(Number);
    const merit = 1000 * points(total) + points(tieBreak);
    return {
      rank: Number(rank),
      name,
      won,
      tied,
      lost,
      byes: points(total) - won - tied / 2,
      merit,
    };
  });
  same(
    "wins less losses",
    rows.reduce((sum, { won, lost }) => sum + won - lost, 0),
    0,
  );
  for (const { rank, name, won, tied, lost, byes, merit } of rows) {
    same(`${name}'s rank`, rank, 1 + rows.filter((row) => row.merit > merit).length);
    ok(Number.isInteger(byes) && byes >= 0, `${name}'s points do not add up`);
    const games = results.filter(({ names }) => names.includes(name));
    const winners = games.flatMap(({ names, winner }) => names[winner ?? -1] ?? []);
    const wins = winners.filter((winner) => winner === name).length;
    const written = [wins, games.filter(({ isTie }) => isTie).length, winners.length - wins];
    // Until the end, a device may have heard results that are not yet written down.
    const shown = [won, tied, lost].map((count, at) =>
      isOver ? count : Math.min(count, written[at] ?? 0),
    );
    same(`${name}'s results`, shown, written);
  }
}

/** What a device hears of the others' games is not saved. */
function checkWatched(snapshot: Snapshot): Finding {
  checkDrawings(snapshot);
  const grids = Object.values(snapshot.grids).flatMap((grid) => grid ?? []);
  if (snapshot.awaited.length === 0 || snapshot.result) return { kind: "only drawings" };
  for (const grid of grids) same("ships on show", showing(grid, "ship"), showing(grid, "sunk"));
  ok(!grids.some(({ isReady }) => isReady), "a watcher may move");
  return { kind: "room's game, watched" };
}

export function checkRoom(snapshot: Snapshot): Finding {
  const { code, rest } = addressOf(snapshot);
  const room = savedRoom(code, saved(snapshot, "rooms")?.rooms);
  ok(room, "the room is not saved");
  if (snapshot.standings.length > 0) {
    checkStandings(snapshot, room);
    const sight = { of: room.secret, look: JSON.stringify(snapshot.standings) };
    return { kind: room.isOver ? "final standings" : "standings", sight };
  }
  if (rest) return checkWatched(snapshot);
  if (snapshot.awaited.length === 0) return { kind: "no board" };
  // The page does not say which game it shows, and a friendly one may outlast a round.
  const faults = ["the board is none of the saved games"];
  for (const game of room.games.toReversed()) {
    try {
      return checkSeat(snapshot, "room's", game);
    } catch (fault) {
      faults.push(String(fault));
    }
  }
  // The room lets go of a game a moment before its page goes.
  throw new Awaited(faults.join("\n"));
}
