import { readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "./settings";

/** The slugs of the games in a Rust file's list, where each is a constant named after its slug. */
function slugsIn(file: string, list: RegExp): string[] {
  const names = list.exec(readFileSync(path.join(repository, file), "utf8"))?.[1];
  const constants = names?.match(/[A-Z][A-Z\d_]*/g);
  if (!constants) throw new Error(`${file} has no list of games`);
  return constants.map((name) => name.toLowerCase().replaceAll("_", "-"));
}

export const GAMES = slugsIn("crates/engine/src/games.rs", /pages: \[(.*?)\]/s);
export const PUZZLE_GAMES = slugsIn("crates/study/src/puzzles/mod.rs", /GAMES: .*?=\s*\[(.*?)\]/s);
/** Those played on one open board. */
export const LINE_GAMES = GAMES.filter((game) => game !== "battleship");

/** The addresses of the other pages that need no code. */
export const OTHER_PAGES = [
  "puzzles",
  "puzzles/daily",
  "daily",
  "analysis",
  "bots",
  "learn",
  "course/gomoku",
  "course/ultimate/sending",
  "course/computer/own-position",
  "progress",
  "about",
  "challenge",
  "invite/tic-tac-toe",
] as const;
