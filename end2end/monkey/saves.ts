// What storage says that each page should show.

import { GAMES as SLUGS } from "../support/games";
import { decode, sectionsOf, type Game, type Pair, type Player } from "./record";
import type { Snapshot } from "./snapshot";

export const GAMES: readonly string[] = SLUGS;

/** Each placed ship's cells, by its name. A second Cruiser is `cruiser-2`. */
export type Draft = Record<string, string[]>;

export interface Table {
  rules?: string;
  players: Pair<Player>;
  first_token: "x" | "o";
  opener: "first" | "second";
  banked: Pair<number>;
  fleets: { drafts: Pair<Draft>; ready: Pair<boolean> } | null;
  record: string | null;
  clock?: { out_of_time: "first" | "second" | null };
}

interface Results {
  recent: { game: string }[];
}

interface Parts {
  profile: { names?: [string, string] };
  daily: { tries: { date: string; game: string }[] };
  challenges: { draft: Draft; hunts: string[] };
  "paper-game": { reports: { cell: string; result: string }[] };
  puzzles: {
    standings: { game: string; rating: number; solved: string[] }[];
    attempts: { puzzle: string; level?: string; moves: string[]; ending: string | null }[];
  };
  courses: { tasks: string[] };
  analysis: { board: string; draft?: string };
  bots: { bots: { code: string }[] };
  distant: { games: string[] };
  rooms: { rooms: string[] };
}

function read({ storage }: Snapshot, key: string): unknown {
  return (JSON.parse(storage[`quadrille:${key}`] ?? "{}") as { data?: unknown }).data;
}

/** The codes in the results, oldest first. */
export function pastGames(snapshot: Snapshot): string[] {
  const results = read(snapshot, "results") as Results | undefined;
  return (results?.recent ?? []).map(({ game }) => game);
}

export function saved<Name extends keyof Parts>(
  snapshot: Snapshot,
  name: Name,
): Parts[Name] | undefined {
  return read(snapshot, name) as Parts[Name] | undefined;
}

export function addressOf({ hash }: Snapshot): { page: string; code: string; rest: string } {
  const [, page = "", code = "", rest = ""] = hash.split(/[/?]/);
  return { page, code, rest };
}

export function tableOf(snapshot: Snapshot, game: string): Table {
  const usual = game === "battleship" ? "clever" : "human";
  const untouched: Table = {
    players: ["human", snapshot.isRealPage ? "easy" : usual],
    first_token: "x",
    opener: "first",
    banked: [0, 0],
    fleets: null,
    record: null,
  };
  return (read(snapshot, game) as Table | undefined) ?? untouched;
}

/** The saved game of the page on show, once it has a move. */
export function gameInPlay(snapshot: Snapshot): Game | undefined {
  const { page, code } = addressOf(snapshot);
  let record: string | null | undefined;
  if (GAMES.includes(page)) {
    record = tableOf(snapshot, page).record;
  } else if (page === "daily") {
    const shown = Date.parse(`${snapshot.headline ?? ""} UTC`);
    record = saved(snapshot, "daily")?.tries.find(({ date }) => Date.parse(date) === shown)?.game;
  } else if (page === "hunt") {
    const isThisHunt = (hunt: string) =>
      String(sectionsOf(hunt)[1]) === String(sectionsOf(code)[1]);
    record = saved(snapshot, "challenges")?.hunts.find(isThisHunt);
  }
  return record ? decode(record) : undefined;
}
