// The checks of puzzles, lessons, the analysis board, bots and embedded games.

import { Awaited, checkDrawings, checkHeld, checkTokens, counters, gridOf } from "./boards";
import { lookOf, named, ok, same, SEATS, showing, type Finding } from "./boards";
import { COURSES } from "./courses";
import { cellNumber, decode, sectionsOf, sizeOf, type Game, type Seat } from "./record";
import { judge } from "./referee";
import { addressOf, saved } from "./saves";
import type { Snapshot } from "./snapshot";

const ENDINGS: Record<string, string> = { solved: "Solved!", shown: "The solution" };
const EMPTY_GOMOKU: Game = {
  setup: { kind: "mnk", width: 15, height: 15, line: 5, opener: 0 },
  players: ["human", "human"],
  firstToken: "x",
  moves: [],
};

const stepOf = ({ stepper = "" }: Snapshot) => stepper.split("/").map(Number);

function pageOfPuzzle({ setup }: Game): string {
  if (setup.kind === "mnk") return setup.width === 3 ? "tic-tac-toe" : "gomoku";
  return { four: "four-in-a-row", dots: "dots-and-boxes" }[setup.kind as string] ?? setup.kind;
}

export function checkPuzzle(snapshot: Snapshot): Finding {
  const [grid, { code, rest }] = [gridOf(snapshot, "Board"), addressOf(snapshot)];
  const { attempts = [], standings = [] } = saved(snapshot, "puzzles") ?? {};
  const linked = code === "daily" ? undefined : `${code}/${rest}`;
  const attempt = attempts.findLast(({ puzzle, level }) =>
    linked ? puzzle === linked : level === (rest || "middling"),
  );
  const puzzle = attempt?.puzzle ?? linked;
  checkDrawings(snapshot);
  // Nothing names a daily puzzle until it is tried.
  if (!puzzle) return { kind: "only drawings" };

  const start = decode(puzzle.split("/")[1] ?? "");
  const standing = standings.find(({ game }) => game === pageOfPuzzle(start));
  same("rating", snapshot.tiles["Your rating"], String(standing?.rating ?? 800));
  same("puzzles solved", snapshot.tiles.Solved, String(standing?.solved.length ?? 0));
  const { width } = sizeOf(start.setup);
  const moves = attempt?.moves.map((name) => cellNumber(name, width)) ?? [];
  const after = (step: number) => ({ ...start, moves: [...start.moves, ...moves.slice(0, step)] });
  const [solver, end] = [judge(start).next, judge(after(moves.length))];
  const sight = { of: puzzle, look: lookOf(grid), acts: 0 };
  if (grid.isReady) {
    same("a puzzle in play", [undefined, solver], [attempt?.ending ?? undefined, end.next]);
    checkTokens(snapshot, after(moves.length));
    return { kind: "puzzle in play", sight };
  }
  if (snapshot.stepper) {
    const [step = 0, steps] = stepOf(snapshot);
    same("ending", [snapshot.headline, steps], [ENDINGS[attempt?.ending ?? ""], moves.length]);
    if (puzzle.includes("-in-")) same("winner", solver, end.outcome);
    ok(step <= moves.length, "the step is past the end");
    checkTokens(snapshot, after(step));
    return { kind: "puzzle ended", sight: step === steps ? sight : undefined };
  }
  const shown = showing(grid, "x", "o");
  const lost = named(start.moves, width).filter((name) => !shown.includes(name));
  same("tokens missing from the puzzle", lost, []);
  return { kind: "puzzle being answered" };
}

export function checkLesson(snapshot: Snapshot): Finding {
  const { code: course, rest: slug } = addressOf(snapshot);
  const [lessons = [], { place = "", part = "" }] = [COURSES[course], snapshot.lesson];
  const [number = 0, count] = place.match(/\d+/g)?.map(Number) ?? [];
  const [lesson, [grid]] = [lessons[number - 1], Object.values(snapshot.grids)];
  if (!lesson || !grid) throw new Awaited("there is no lesson");
  same("lessons", count, lessons.length);
  // The address may name an idea instead.
  if (lessons.some((it) => it.slug === slug)) same("lesson", lesson.slug, slug);
  const done = saved(snapshot, "courses")?.tasks ?? [];
  const isDone = (task: number) => done.includes(`${course}/${lesson.slug}/${task}`);
  same(
    "positions",
    snapshot.buttons.filter((name) => name.startsWith("Position")),
    lesson.tasks.map((_, at) => `Position ${at + 1}${isDone(at + 1) ? ", solved" : ""}`),
  );
  checkDrawings(snapshot);
  const task = Number(/\d/.exec(part));
  const start = lesson.tasks[task - 1];
  if (!start) return { kind: "lesson's idea" };

  const wrong = grid.cells.filter(({ name, state }) =>
    start[name]?.every((word) => !state.includes(word)),
  );
  same("cells that differ from the lesson's", wrong, []);
  if (snapshot.headline === ENDINGS.solved) ok(isDone(task), "a solved position is not saved");
  if (snapshot.grids["Enemy waters"]) same("ships afloat", showing(grid, "ship"), []);
  return { kind: "lesson's position" };
}

export function checkAnalysis(snapshot: Snapshot): Finding {
  const [grid, { board, draft } = {}] = [gridOf(snapshot, "Board"), saved(snapshot, "analysis")];
  if (snapshot.variations.foresees) return { kind: "only drawings" };
  const [code, node] = (draft ?? board)?.split("/") ?? [];
  const { 5: arranged, 6: tree = [], 7: isFirstO } = code ? sectionsOf(code) : [];
  const lines: number[][] = [[]];
  for (let at = 0; at < tree.length; at += 2) {
    const [line = [], back = 0, move = 0] = [lines.at(-1), tree[at], tree[at + 1]];
    lines.push([...line.slice(0, line.length - back), move]);
  }
  const [moves = [], firstToken] = [lines[Number(node ?? 0)], isFirstO ? "o" : "x"] as const;
  const game: Game = { ...(code ? decode(code) : EMPTY_GOMOKU), moves, firstToken };
  const { width, height } = sizeOf(game.setup);
  if (grid.cells.length !== width * height) throw new Awaited("the board is another game's");
  same("moves listed", snapshot.variations.moves, lines.length - 1);
  same("step", snapshot.stepper && stepOf(snapshot)[0], draft ? undefined : moves.length);
  const sight = { of: "analysis", look: lookOf(grid) + (snapshot.stepper ?? ""), acts: 0 };
  if (arranged) {
    const [turn = 0, ...tokens] = arranged;
    tokens.push(...moves.map((cell, index) => 2 * cell + ((turn + index) % 2)));
    const held = (seat: Seat) =>
      named(
        tokens.flatMap((token) => (token % 2 === seat ? [token >> 1] : [])),
        width,
      );
    checkHeld(grid, isFirstO ? [held(1), held(0)] : [held(0), held(1)]);
    return { kind: "analysis of a set-up", sight };
  }
  checkTokens(snapshot, game);
  const { outcome, next, isSwapped = false } = judge(game);
  same("ready for a move", grid.isReady, outcome === undefined);
  const mover = /^([XO]) to move/.exec(snapshot.headline ?? "")?.[1];
  if (mover) same("X to move", mover === "X", (next === Number(Boolean(isFirstO))) !== isSwapped);
  return { kind: "analysis", sight };
}

export function checkBots(snapshot: Snapshot): Finding {
  const code = snapshot.controls.find(({ name }) => name === "Bot code")?.value;
  const kept = saved(snapshot, "bots")?.bots.map((bot) => bot.code);
  // A starter is saved only once it is changed.
  if (code?.endsWith("// typed")) ok(kept?.includes(code), "the bot in the editor is not saved");
  checkDrawings(snapshot);
  const score = parseFloat(snapshot.fields.Score ?? "");
  if (Number.isNaN(score))
    return { kind: code?.endsWith("// typed") ? "bot saved" : "only drawings" };
  const [won = 0, tied = 0, lost = 0] = snapshot.botEndings?.match(/\d+/g)?.map(Number) ?? [];
  const share = (100 * (won + tied / 2)) / (won + tied + lost);
  ok(Math.abs(score - share) < 0.1, `${score}% is not the score of ${snapshot.botEndings ?? ""}`);
  return { kind: "bot's score" };
}

/** It saves nothing, so the board can only be held against the counters. */
export function checkEmbedded(snapshot: Snapshot): Finding {
  const grid = gridOf(snapshot, "Board");
  const isMove = (name: string) => !snapshot.hash.includes("dots") || !isBox(name);
  const isBox = (name: string) => name.charCodeAt(0) % 2 === 0 && Number(name.slice(1)) % 2 === 0;
  const tokens = SEATS.map((seat) => showing(grid, seat ? "o" : "x").filter(isMove).length);
  same("tokens", tokens.sort(), counters(snapshot, "moves").sort());
  checkDrawings(snapshot);
  return { kind: "embedded game" };
}
