// Every page that the check of other browsers opens.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { GAMES, OTHER_PAGES, PUZZLE_GAMES } from "../support/games";
import { FORK } from "../support/puzzles";
import { FINISHED, hunt, lineGame, linkTo } from "../support/records";
import { FLEET } from "../support/sea-page";
import { dist, repository } from "../support/settings";

export interface Visit {
  /** What follows `#/`. */
  route: string;
  /** The XPath of a link that would open another tab, to follow in this one. */
  link?: string;
  /** XPaths to click in turn, and one that must then match. */
  clicks?: string[];
  shows?: string;
}

const read = (file: string) => readFileSync(path.join(repository, file), "utf8").trim();

export const button = (name: string) =>
  `//button[normalize-space()='${name}' or @aria-label='${name}']`;
export const labelled = (label: string) =>
  `//*[@aria-label='${label}' or @id=//label[normalize-space()='${label}']/@for]`;
const styled = (name: string) => `//*[contains(concat(' ', @class, ' '), ' ${name} ')]`;

/** The folders that have a page of their own, such as `ru/battleship/`. */
export const REAL_PAGES = readdirSync(dist, { recursive: true, encoding: "utf8" })
  .filter((file) => path.basename(file) === "index.html")
  .map((file) => file.replace(/index\.html$/, ""))
  .sort();

export const COURSES_AND_LESSONS = [...GAMES, "computer"].flatMap((course) => {
  const slugs = read(`courses/${course}.toml`).match(/(?<=^slug = ")[\w-]+/gm) ?? [];
  return [`course/${course}`, ...slugs.map((slug) => `course/${course}/${slug}`)];
});

const FIXTURES = "crates/distant/tests/fixtures";
/** The private link to a seat in a game under way. */
const seat = (version: string) => read(`${FIXTURES}/${version}/links.txt`).replace(/.*#\//s, "");
/** The organiser's private link to a class in its third round. */
const CLASS = `room/${read(`${FIXTURES}/rooms/class.txt`)}`;

const GRID = "//*[@role='grid']";
const PROJECTOR = "//a[contains(@href, '/projector')]";
const DELIVERED = "//*[@data-delivery='idle' or @data-delivery='sent']";

const plain = (route: string): [string, Visit] => [route.replaceAll("/", "-"), { route }];

export const VISITS: Record<string, Visit> = {
  home: { route: "" },
  ...Object.fromEntries([...GAMES, ...OTHER_PAGES].map(plain)),
  ...Object.fromEntries(PUZZLE_GAMES.map((game) => plain(`puzzles/${game}`))),
  ...Object.fromEntries(
    ["course/computer/counting", "bots/exercises", "bots/tournament", "room"].map(plain),
  ),
  more: { route: "gomoku", clicks: [button("More")], shows: "//dialog[@open]" },
  menu: { route: "tic-tac-toe", clicks: [button("Menu")], shows: "//dialog[@open]" },
  analysis: { route: "analysis", shows: `${styled("best-lines")}//strong[normalize-space()]` },
  bots: { route: "bots", clicks: [button("Run")], shows: `${labelled("Score")}[contains(., '%')]` },
  puzzle: { route: FORK, clicks: [button("Solution")], shows: button("Next puzzle") },
  hunt: { route: linkTo("hunt", hunt(FLEET)), shows: GRID },
  minimax: { route: linkTo("game", lineGame("A1 B2")).replace("game", "learn"), shows: GRID },
  shared: { route: linkTo("game", FINISHED.ultimate), shows: GRID },
  ...Object.fromEntries(
    Object.entries(FINISHED).map(([game, played]) => [
      `review-${game}`,
      { route: linkTo("review", played), shows: styled("findings") },
    ]),
  ),
  invitation: { route: "invite/ultimate", clicks: [button("Create link")], shows: DELIVERED },
  "distant-battleship": { route: seat("v1"), shows: DELIVERED },
  "distant-gomoku": { route: seat("v2"), shows: DELIVERED },
  "room-hall": { route: CLASS, shows: styled("standings") },
  "room-watch": { route: CLASS, clicks: [styled("watch")], shows: GRID },
  "room-projector": { route: CLASS, link: PROJECTOR, shows: styled("small-board") },
  "embed-gomoku": { route: "embed/gomoku/easy", shows: GRID },
  "embed-battleship": { route: "embed/battleship", shows: GRID },
  "broken-link": { route: "game/1oops", shows: "//*[@data-notice]" },
  "not-found": { route: "nowhere", shows: "//*[@data-notice]" },
};
