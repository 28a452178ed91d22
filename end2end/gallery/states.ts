// Every page in every state that looks different.

import { readFileSync } from "node:fs";
import path from "node:path";
import { decode, encode, type Game, type Pair, type Player } from "../monkey/record";
import { BotPage, BROKEN, FIRST_CELL } from "../support/bot-page";
import { DRAWN, FIRST_WINS, VIEW } from "../support/game-page";
import { awaitTurn, FORK, PUZZLE_GAMES, solveByHints } from "../support/puzzles";
import { allButLast, battle, DAILY_FLEETS, dailyHunt, hunt, lineGame } from "../support/records";
import { linkTo, LOST_GOMOKU, LOST_ULTIMATE, OTHER_FLEET, PEOPLE } from "../support/records";
import { dots, FINISHED, largeGomoku } from "../support/records";
import { dailyTry, inProgress, save, table, usualRules, type Storage } from "../support/saves";
import { FLEET, WATER, type SeaPage } from "../support/sea-page";
import { repository } from "../support/settings";

export interface State {
  address: string;
  storage?: Storage;
  reach?: (page: SeaPage) => Promise<unknown>;
}

export const TODAY = "2026-12-23";

const EASY: Pair<Player> = ["human", "easy"];
const WON = lineGame(FIRST_WINS, EASY);
const LOST = lineGame("A1 B2 B1 C1 A2 A3", ["human", "medium"]);
const TIED = lineGame(DRAWN, ["human", "medium"]);
const BATTLE = battle(EASY, ["E5 I10 J10 F2 B2 C7", "A9 B9 C1 H5 E6 G8"]);
const SEARCH = "E5 F6 D4 G7 C3 E7 F4 D6 G5 E3 C5 F8 C7 G3 D8 B4 B6";
const BATTLE_WON = battle(EASY, [`${SEARCH} ${OTHER_FLEET}`, `${WATER} ${SEARCH}`]);
const SALVO = battle(EASY, ["A1 B2 I10 J10 C3", "A9 B9 H5 G8"], { turns: "salvo" });
const TEN_SHIPS: State = {
  address: "battleship",
  storage: table("battleship", "battleship apart hit-again ships-4-3-3-2-2-2-1-1-1-1", EASY),
};

const after = (game: Game, moves: number): Game => ({ ...game, moves: game.moves.slice(0, moves) });
const shown = (selector: string) => (sea: SeaPage) => sea.page.locator(selector).first().waitFor();

const at = (address: string, game: Game, reach?: State["reach"]): State => ({
  address,
  storage: inProgress(address, game),
  reach,
});

const withBots = (reach: (bots: BotPage) => Promise<unknown>) => (sea: SeaPage) =>
  reach(new BotPage(sea.page));

async function coach(sea: SeaPage): Promise<void> {
  await sea.press(VIEW);
  await shown(".note")(sea);
}

/** Some lessons and puzzles of Four in a row, of which two missed ones are due. */
function studies(): Storage {
  const ratings = [800, 871, 935, 862, 930, 1004, 951, 1022, 1075, 1040, 1093];
  const missed = Object.entries({ "0yhg5z": "stack", "0z8dqv": "zugzwang" });
  const standing = {
    game: "four-in-a-row",
    rating: ratings.at(-1),
    tried: missed.map(([name]) => name),
    solved: ["0yhg5z"],
    history: ratings.map((rating, day) => ({ date: `2026-12-${10 + day}`, rating })),
    missed: missed.map(([name, idea]) => ({ name, idea, date: "2026-12-18", cleared: 0 })),
  };
  const moves = ["under-threat", "under-threat", "stack", "under-threat"].map((idea, name) => ({
    date: "2026-12-20",
    game: standing.game,
    name: String(name),
    idea,
  }));
  return {
    ...save("puzzles", { standings: [standing], attempts: [] }),
    ...save("missed-ideas", { moves }),
    ...save("courses", { lessons: ["four-in-a-row/four"], tasks: [] }),
  };
}

function history(): Storage {
  const hunts = [battle(EASY, [OTHER_FLEET, WATER]), BATTLE_WON, battle(EASY, [WATER, FLEET])];
  const lines = [LOST, WON, WON, TIED, WON, LOST, WON, WON, lineGame(FIRST_WINS)];
  const games = [...lines, ...hunts, dailyHunt("2026-12-22"), decode(LOST_GOMOKU), after(WON, 2)];
  const moment = Date.parse("2026-12-22T12:00Z");
  const recent = games.map((game, id) => ({
    id: id + 9,
    at: moment,
    assisted: false,
    game: encode(game),
  }));
  return {
    ...save("results", { recent, earlier: [] }),
    ...save("daily", { tries: [], sunk: ["2026-12-21", "2026-12-22"] }),
    ...studies(),
    ...inProgress("battleship", BATTLE),
    ...inProgress("gomoku", after(decode(LOST_GOMOKU), 10)),
  };
}

/** Two people's game, paused with little time left for Player 2. */
function timed(address: string, game?: Game): State {
  const clock = {
    clock: { control: "10+5", left: [600_000, 9_000], counted: [9, 9] },
    watch: { counted: 0, since: null },
    has_begun: true,
    is_paused: true,
    is_changing_hands: false,
    out_of_time: null,
  };
  return { address, storage: table(address, usualRules(address), PEOPLE, game, { clock }) };
}

function statesOf(address: string, middle: Game, end: Game): Record<string, State> {
  const isBattle = address === "battleship";
  return {
    [`${address}-opening`]: { address, storage: table(address, usualRules(address), EASY) },
    [`${address}-middle`]: at(address, middle),
    [`${address}-refusal`]: at(address, middle, (sea) =>
      (isBattle ? sea.enemy : sea.board).showing("x", "miss").first().click(),
    ),
    [`${address}-coach`]: at(address, middle, coach),
    [`${address}-rules`]: at(address, middle, async (sea) => {
      await sea.press("More");
      await sea.unfold("How to play");
    }),
    [`${address}-result`]: at(address, end),
    [`${address}-review`]: {
      ...at(address, end, shown(isBattle ? ".tile:has-text('average')" : ".findings .actions")),
      address: linkTo("review", end),
    },
  };
}

const gomoku = { ...decode(LOST_GOMOKU), players: EASY };
const ultimate = { ...decode(LOST_ULTIMATE), players: EASY };

const four = FINISHED["four-in-a-row"];
const boxes = FINISHED["dots-and-boxes"];
const MANY_LINES = "B1 A2 C2 B3 F1 H1 G4 G6 F7 J7 L7 K10 I10 D9 D11 A12 M2 K4 H13 J3 B7 E4";

async function invite(sea: SeaPage): Promise<void> {
  await sea.press("Create link");
  await sea.field("Invitation link").waitFor();
}

/** The organiser's private link to a class of 25, in its third round. */
const CLASS = readFileSync(
  path.join(repository, "crates/distant/tests/fixtures/rooms/class.txt"),
  "utf8",
).trim();

async function createRoom(sea: SeaPage): Promise<void> {
  await sea.field("Your name").fill("Ada");
  await sea.press("Create room");
  await sea.field("Room link").waitFor();
}

async function project(sea: SeaPage): Promise<void> {
  await sea.open(`${await sea.field("Room link").inputValue()}/projector`);
  await shown(".small-board .board")(sea);
}

async function swap2(sea: SeaPage): Promise<void> {
  await sea.inFold("Rules", () => sea.field("Swap2 opening").check());
  await sea.board.click("H8 H9 J10");
}

async function renju(sea: SeaPage): Promise<void> {
  await sea.inFold("Rules", () => sea.choose("Winning line", "Renju"));
  await sea.inFold("Board style", async () => {
    await sea.field("Move numbers").check();
    await sea.field("Row 1 at the bottom").check();
  });
  await sea.board.click("F8 F9 G8 G10 H6 J9 H7 E6 K4 J7");
  await coach(sea);
}

async function variations(sea: SeaPage): Promise<void> {
  const record = "(;RU[renju];B[hh];W[ig];B[ii](;W[gg];B[ji](;W[gh];B[jg])(;W[ki]))(;W[jj];B[gi]))";
  await sea.field("Moves or record").fill(record);
  await sea.press("Load");
  await shown(".best-lines strong:not(:empty)")(sea);
  await sea.press("Pause");
}

export const STATES: Record<string, State> = {
  "home-new": { address: "" },
  "home-returning": { address: "", storage: history() },
  ...statesOf("tic-tac-toe", after(WON, 2), WON),
  "tic-tac-toe-more": at("tic-tac-toe", after(WON, 2), (sea) => sea.press("More")),
  "tic-tac-toe-menu": { address: "tic-tac-toe", reach: (sea) => sea.press("Menu") },
  "tic-tac-toe-lost": at("tic-tac-toe", LOST),
  "tic-tac-toe-friends": at("tic-tac-toe", lineGame("B2"), (sea) => sea.press("New Game")),
  "tic-tac-toe-clock": timed("tic-tac-toe", lineGame("B2")),
  "tic-tac-toe-countdown": {
    address: "tic-tac-toe",
    storage: table("tic-tac-toe", "tic-tac-toe", ["medium", "hopeless"]),
    reach: (sea) => sea.press("Resume"),
  },
  ...statesOf("gomoku", after(gomoku, 10), gomoku),
  "gomoku-swap2": { address: "gomoku", reach: swap2 },
  "gomoku-20": at(
    "gomoku",
    lineGame("J10 K11 K10 L10 I12 J12 T20", PEOPLE, largeGomoku(20)),
    coach,
  ),
  "gomoku-renju": { address: "gomoku", reach: renju },
  "bots-new": { address: "bots", reach: shown(".editor") },
  "bots-score": { address: "bots", reach: withBots((bots) => bots.runToEnd()) },
  "bots-error": { address: "bots", reach: withBots((bots) => bots.runToEnd(BROKEN)) },
  "bots-by-hand": { address: "bots", reach: (sea) => sea.press("Play it yourself") },
  "bots-exercise": { address: "bots/exercises", reach: shown(".editor") },
  "bots-tournament-new": { address: "bots/tournament", reach: shown(".bots") },
  "bots-tournament": {
    address: "bots/tournament",
    reach: withBots(async (bots) => {
      const last = FIRST_CELL.replace("[0]", ".at(-1)");
      await bots.enter({ First: FIRST_CELL, Last: last, Broken: BROKEN });
      await bots.playTournament();
    }),
  },
  "analysis-new": { address: "analysis", reach: shown(".best-lines strong:not(:empty)") },
  "analysis-tree": { address: "analysis", reach: variations },
  "analysis-set-up": { address: "analysis", reach: (sea) => sea.press("Set up") },
  ...statesOf("ultimate", after(ultimate, 4), ultimate),
  ...statesOf("four-in-a-row", after(four, 12), four),
  ...statesOf("dots-and-boxes", after(boxes, 15), boxes),
  "dots-and-boxes-large": at("dots-and-boxes", lineGame(MANY_LINES, PEOPLE, dots(6))),
  "dots-and-boxes-large-coach": at("dots-and-boxes", lineGame(MANY_LINES, PEOPLE, dots(6)), coach),
  ...statesOf("battleship", BATTLE, BATTLE_WON),
  "battleship-placed": { address: "battleship", reach: (sea) => sea.press("Random fleet") },
  "battleship-salvo": at("battleship", SALVO, (sea) => sea.enemy.click("E5 F6")),
  "battleship-clock": timed("battleship"),
  "battleship-curtain": at("battleship", battle(PEOPLE, ["A1", ""])),
  "battleship-ten-opening": TEN_SHIPS,
  "battleship-ten-placed": { ...TEN_SHIPS, reach: (sea) => sea.press("Random fleet") },
  "battleship-own-opening": {
    address: "battleship",
    storage: table("battleship", "battleship ships-5-5-4-4-3-3-2-2-1-1-1-1", EASY),
  },
  "daily-opening": { address: "daily" },
  "daily-result": {
    address: "daily",
    storage: dailyTry(TODAY, `A1 J5 ${allButLast(DAILY_FLEETS[TODAY])}`),
    reach: async (sea) => {
      await sea.enemy.click("J10");
      await shown(".result :text('computer')")(sea);
    },
  },
  "puzzles-choice": { address: "puzzles" },
  "puzzles-ideas": {
    address: "puzzles",
    storage: studies(),
    reach: (sea) => sea.page.locator("summary").nth(1).click(),
  },
  "puzzles-repeat": {
    address: "puzzles/four-in-a-row/missed",
    storage: studies(),
    reach: awaitTurn,
  },
  ...Object.fromEntries(
    PUZZLE_GAMES.map((game) => [
      `puzzles-${game}`,
      { address: `puzzles/${game}`, reach: awaitTurn },
    ]),
  ),
  "puzzles-refuted": {
    address: FORK,
    reach: async (sea) => {
      await sea.board.click("C1");
      await sea.notice.waitFor();
    },
  },
  "puzzles-daily-solved": { address: "puzzles/daily", reach: solveByHints },
  "puzzles-second-try": {
    address: linkTo("review", LOST),
    reach: (sea) => sea.press("Learn from your mistakes"),
  },
  "challenge-hiding": { address: "challenge" },
  "challenge-hunt": {
    address: linkTo("hunt", hunt(FLEET)),
    reach: (sea) => sea.enemy.click("A1 E5"),
  },
  "room-terms": { address: "room" },
  "room-new": { address: "room/gomoku", reach: createRoom },
  "room-tournament": { address: `room/${CLASS}`, reach: shown(".standings") },
  "room-projector": { address: `room/${CLASS}`, reach: project },
  "distant-terms": { address: "invite/battleship" },
  "distant-invitation": { address: "invite/ultimate", reach: invite },
  "shared-game": { address: linkTo("game", lineGame("A1 B2 C3")) },
  "statistics-new": { address: "statistics" },
  "statistics-returning": { address: "statistics", storage: history() },
  "learn-alpha-beta": {
    address: "course/computer/alpha-beta",
    reach: async (sea) => {
      for (let step = 0; step < 24; step++) await sea.press("Step");
    },
  },
  learn: { address: "learn" },
  course: { address: "course/four-in-a-row" },
  "lesson-idea": { address: "course/four-in-a-row/odd-and-even" },
  "lesson-position": {
    address: "course/dots-and-boxes/loops",
    storage: save("courses", { lessons: [], tasks: ["dots-and-boxes/loops/1"] }),
  },
  "lesson-battleship": { address: "course/battleship/chessboard" },
  "lesson-minimax": { address: "course/computer/own-position", reach: shown(".tree") },
  "broken-link": { address: "game/1oops" },
};
