// Saved data to start from, in the first format of docs/formats.md, which must always open.

import { readFile } from "node:fs/promises";
import path from "node:path";
import { encode, type Game, type Pair, type Player } from "../monkey/record";
import { dailyHunt, type DailyDate } from "./records";
import { repository } from "./settings";

export type Storage = Record<string, string>;

export const save = (name: string, data: object): Storage => ({
  [`quadrille:${name}`]: JSON.stringify({ version: 1, data }),
});

/** `changes` replaces fields of the saved table, such as `banked`. */
export function table(
  game: string,
  rules: string,
  players: Pair<Player>,
  played?: Game,
  changes: object = {},
): Storage {
  const none = [{}, {}];
  const fleets = { drafts: none, ready: [false, false], last: none, last_hidden: none };
  return save(game, {
    game,
    id: 1,
    rules,
    players,
    first_token: "x",
    alternates: false,
    opener: "first",
    banked: [0, 0],
    fleets: game === "battleship" ? fleets : null,
    record: played ? encode(played) : null,
    redo: [],
    assisted: false,
    cleared: null,
    ...changes,
  });
}

export const usualRules = (game: string): string => (game === "dots-and-boxes" ? "dots-4-4" : game);

/** A game under way. Its record's rules are trusted over those named beside it. */
export function inProgress(name: string, played: Game, changes: object = {}): Storage {
  return table(name, usualRules(name), played.players, played, changes);
}

export function dailyTry(date: DailyDate, shots: string): Storage {
  return save("daily", { tries: [{ date, game: encode(dailyHunt(date, shots)) }], sunk: [] });
}

export function challenges(...hunts: Game[]): Storage {
  return save("challenges", { draft: {}, touching: true, hunts: hunts.map(encode) });
}

/** An export by the first release, with something in every part. */
export function firstFormatBackup(): Promise<Buffer> {
  return readFile(path.join(repository, "crates/table/tests/fixtures/v1/backup.json"));
}
