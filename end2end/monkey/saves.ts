// What storage says that each page should show.

import { GAMES as SLUGS } from "../support/games";
import { decode, encode, type Game, type Pair, type Player } from "./record";
import type { Snapshot } from "./snapshot";

export const GAMES: readonly string[] = SLUGS;

/** Each placed ship's cells, by its name. */
export type Draft = Record<string, string[]>;

export interface Table {
  players: Pair<Player>;
  first_token: "x" | "o";
  opener: "first" | "second";
  banked: Pair<number>;
  fleets: { drafts: Pair<Draft>; ready: Pair<boolean> } | null;
  record: string | null;
}

interface Results {
  recent: { game: string }[];
}

interface Parts {
  daily: { tries: { date: string; game: string }[] };
  challenges: { draft: Draft; hunts: string[] };
  "paper-game": { reports: { cell: string; result: string }[] };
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

export function addressOf({ hash }: Snapshot): { page: string; code: string } {
  const [, page = "", code = ""] = hash.split("/");
  return { page, code };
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
    const isThisHunt = (hunt: string) => encode({ ...decode(hunt), moves: [] }) === code;
    record = saved(snapshot, "challenges")?.hunts.find(isThisHunt);
  }
  return record ? decode(record) : undefined;
}
