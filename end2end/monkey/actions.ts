// What the monkey does next. It alternates exploring with spells of play, so that games end.

import { LINE_GAMES, PUZZLE_GAMES } from "../support/games";
import { COURSES } from "./courses";
import type { Random } from "./random";
import { cellName, encode, randomFleet, sizeOf } from "./record";
import { judge, targetFleet } from "./referee";
import { addressOf, gameInPlay, GAMES, pastGames, tableOf } from "./saves";
import { CONTROLS, type Control, type Snapshot } from "./snapshot";
import type { Step, Target } from "./steps";

/** Gives nothing if the page has nothing of the kind. */
type Action = (snapshot: Snapshot, random: Random, tips?: string[]) => Step | undefined;

const WAIT: Step = { kind: "wait", description: "wait" };
export const RELOAD: Step = { kind: "reload", description: "reload" };
const KEYS = `Enter Enter Space Tab Shift+Tab Escape r l ArrowLeft ArrowRight ArrowUp ArrowDown
  Home End Control+Home Control+End PageUp PageDown`.split(/\s+/);
const TYPED = [
  "",
  "K1",
  "A0",
  "a11",
  "7b",
  "A1 A1",
  "a1 b2 a1",
  "c3, d4; e5",
  "Ｂ７",
  "<b>",
  "é",
  "A".repeat(99),
];
/** What else is typed, by the field's label. */
const TYPED_IN: Record<string, string[] | undefined> = {
  "Your name": ["Ann", "Bo", "李"],
  "Moves or record": ["h8 i9 j10", "4453", "renju: h8 i9", "(;SZ[15];B[hh](;W[ii])(;W[ih]))"],
  "Bot code": ["legal[0]", "legal.at(-1)", "nothing.more"].map(
    (cell) => `function move(question) { return question.${cell}; } // typed`,
  ),
};
const BOT_LINK =
  "1f2e2niacqomkij6m5n4kvpbi9h4u8imepsliske8pknkmldgan82hl2km2ql6a6kpd4kqjuch4r8hd8601q023nk";
/** The buttons that bring a game nearer to its start or its end. */
const ADVANCING =
  /^(I am Player|Resume|Start now|Show it anyway|Create (link|room)|Join|Come back|Start tournament|Go to your board|Back to the room|Allow|Rematch|Accept|Take Black|Next( puzzle| position| lesson)?$|Try it)/;

const controlAt = ({ index }: Control): Target => ({ selector: CONTROLS, index });
const cellAt = (grid: string, cell: string): Target => ({
  selector: `[aria-label="${grid}"] [data-cell="${cell}"]`,
  index: 0,
});

function clicking(name: string, target: Target, random: Random): Step {
  if (random.chance(0.95)) return { description: `click ${name}`, kind: "click", target };
  const count = 1 + random.below(2);
  return { description: `press ${name} ×${count}`, kind: "press", target, count };
}

function anyCell(
  snapshot: Snapshot,
  random: Random,
  grid = random.pick(Object.keys(snapshot.grids)) ?? "",
) {
  const cell = random.pick(snapshot.grids[grid]?.cells ?? []);
  return cell && { name: `${cell.name} in ${grid}`, target: cellAt(grid, cell.name) };
}

const clickCell: Action = (snapshot, random) => {
  const cell = anyCell(snapshot, random);
  return cell && clicking(cell.name, cell.target, random);
};

function clickControl(test: (control: Control) => boolean): Action {
  return ({ controls }, random) => {
    const control = random.pick(controls.filter(test));
    return control && clicking(`"${control.name}"`, controlAt(control), random);
  };
}

const clickButton = (pattern: RegExp) => clickControl(({ name }) => pattern.test(name));

const changeSetting: Action = ({ controls }, random) => {
  const selects = controls.filter(({ tag, name }) => tag === "select" && name !== "Language");
  // These lie deep in a sheet, and are seldom within reach.
  const rare = selects.filter(({ name }) => /^(Fleet|Clock)$/.test(name));
  const select = random.pick([...selects, ...rare, ...rare]);
  const option = random.pick(select?.options ?? []);
  if (!select || option === undefined) return undefined;
  const description = `set "${select.name}" to "${option}"`;
  return { description, kind: "choose", target: controlAt(select), option };
};

const tryLanguage: Action = ({ controls }, random) => {
  const option = random.pick(controls.find(({ name }) => name === "Language")?.options ?? []);
  return option
    ? { description: `go into ${option} and back`, kind: "language", option }
    : undefined;
};

const pressKey: Action = (snapshot, random) => {
  const [key = "", cell] = [
    random.pick(KEYS),
    random.chance(0.5) ? anyCell(snapshot, random) : undefined,
  ];
  return {
    description: `key ${key}${cell ? ` on ${cell.name}` : ""}`,
    kind: "key",
    key,
    target: cell?.target,
  };
};

const drag: Action = (snapshot, random) => {
  const own = snapshot.grids["Your waters"];
  const afloat = random.pick(own?.cells.filter(({ state }) => state.includes("ship")) ?? []);
  const listed = { selector: "button[data-ship]", index: random.below(5) };
  const from = random.pick([
    afloat && { name: afloat.name, target: cellAt("Your waters", afloat.name) },
    own && { name: `ship ${listed.index + 1} of the list`, target: listed },
    anyCell(snapshot, random),
  ]);
  const to = anyCell(snapshot, random, own && random.chance(0.8) ? "Your waters" : undefined);
  if (!from || !to) return undefined;
  const description = `drag ${from.name} to ${to.name}`;
  return { description, kind: "drag", from: from.target, to: to.target };
};

const typeShot: Action = (snapshot, random) => {
  if (!snapshot.grids["Enemy waters"]) return undefined;
  const cell = cellName(random.below(100));
  const text = random.pick([cell, ` ${cell.toLowerCase()} `, random.pick(TYPED)]) ?? "";
  const target = { selector: "#typed-shot", index: 0 };
  return { description: `type "${text}"`, kind: "type", target, text };
};

const fillField: Action = ({ controls }, random) => {
  const field = random.pick(controls.filter(({ value }) => value !== undefined));
  if (!field) return undefined;
  const text = random.pick((random.chance(0.8) && TYPED_IN[field.name]) || TYPED) ?? "";
  const description = `type "${text}" in "${field.name}"`;
  return { description, kind: "type", target: controlAt(field), text };
};

/** A real page is loaded, and so is the way into or out of an embedded game. */
export function visit(address: string, from: Snapshot): Step {
  const description = `go to ${address}`;
  if (address.startsWith("#") && !(address + from.hash).includes("#/embed")) {
    return { description, kind: "visit", hash: address };
  }
  // Without a new query, a change of fragment alone would load nothing.
  return { description, kind: "open", address: `./${address.replace(/#|$/, `?${Date.now()}$&`)}` };
}

/** An address for each kind of page. Those of saved games are left out until there are some. */
export function addresses(snapshot: Snapshot, random: Random): string[] {
  const setup = { kind: "hunt", touching: random.chance(0.5), fleet: randomFleet(random) } as const;
  const hunt = encode({ setup, players: ["human", "human"], firstToken: "x", moves: [] });
  const past = pastGames(snapshot);
  const code = random.pick([
    ...past,
    ...GAMES.flatMap((game) => tableOf(snapshot, game).record ?? []),
  ]);
  const game = random.pick(GAMES) ?? "";
  const course = random.pick(Object.keys(COURSES)) ?? "";
  const lesson = (of: string) => `course/${of}/${random.pick(COURSES[of] ?? [])?.slug ?? ""}`;
  const setUp = { kind: "mnk", width: 3, height: 3, line: 3, opener: 0 } as const;
  const moves = random.shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8]).slice(0, random.below(5));
  const position = encode({ setup: setUp, players: ["human", "human"], firstToken: "x", moves });
  const pages = [
    ...GAMES,
    "puzzles",
    `puzzles/daily${random.pick(["", "/easy", "/hard"]) ?? ""}`,
    `puzzles/${random.pick(PUZZLE_GAMES) ?? ""}${random.pick(["", "", "/missed"]) ?? ""}`,
    "daily",
    "challenge",
    `invite/${game}`,
    random.pick(["room", `room/${game}`]),
    `hunt/${hunt}`,
    random.pick(["progress", "statistics"]),
    random.pick(["analysis", `analysis/${position}`]),
    random.pick(["learn", `learn/${position}`]),
    `course/${course}`,
    lesson(game),
    lesson(course),
    random.pick([lesson("computer"), "course/computer/counting"]),
    `bots${random.pick(["", "/exercises", "/tournament", `/${BOT_LINK}`]) ?? ""}`,
    random.pick(["", "about", "lost"]),
    ...(code ? [`game/${code}`, `review/${code}`] : []),
  ];
  const realPage = random.pick(["", "puzzles/", "learn/", `${game}/`, `${game}/`]) ?? "";
  const loaded = random.chance(0.6) ? realPage : `#/embed/${random.pick(LINE_GAMES) ?? ""}/easy`;
  return [...pages.map((page) => `#/${page ?? ""}`), loaded];
}

const visitAnyPage: Action = (snapshot, random) => {
  const games = ["battleship", "tic-tac-toe", "tic-tac-toe", ...GAMES].map((game) => `#/${game}`);
  return visit(random.pick([...games, ...addresses(snapshot, random)]) ?? "", snapshot);
};

const backOrForward: Action = (_, random) => {
  const way = random.chance(0.6) ? "back" : "forward";
  return { description: way, kind: "history", way };
};

/** Cells that bring the end nearer: those of the enemy's ships, or the next in a column. */
function promising(snapshot: Snapshot): string[] {
  const game = gameInPlay(snapshot);
  if (!game) return [];
  const [{ cells, next }, { width }] = [judge(game), sizeOf(game.setup)];
  const wanted =
    targetFleet(game, next)?.flat() ?? cells[next].slice(-1).map((cell) => cell + width);
  return wanted.map((cell) => cellName(cell, width));
}

const advanceGame: Action = (snapshot, random, tips = promising(snapshot)) => {
  if (snapshot.controls.some(({ name, value }) => name === "Your name" && value === "")) {
    return fillField(snapshot, random);
  }
  const { page } = addressOf(snapshot);
  const advancing = page === "analysis" ? undefined : clickButton(ADVANCING)(snapshot, random);
  if (advancing) return advancing;
  if (page === "bots" && random.chance(0.5)) return fillField(snapshot, random);
  if (/game|review/.test(page)) return clickButton(/^(Next|Last) move/)(snapshot, random);
  const name = snapshot.grids.Board ? "Board" : "Enemy waters";
  const grid = snapshot.grids[name];
  if (!grid?.isReady) {
    const isDone = snapshot.grids["Your waters"]?.hulls.length && random.chance(0.8);
    const placing = isDone ? clickButton(/^Done/)(snapshot, random) : undefined;
    return (
      placing ?? clickButton(/^(Random fleet|Run$|Play it)/)(snapshot, random) ?? (grid && WAIT)
    );
  }
  const hinted = grid.cells.find(({ isHinted }) => isHinted);
  const wantsHint = !hinted && /puzzles|course/.test(page) && random.chance(0.7);
  if (wantsHint) return clickButton(/^Hint/)(snapshot, random);
  const isAiming = grid.cells.some(({ label }) => label.includes("aimed at"));
  const salvo =
    isAiming && random.chance(0.3) ? clickButton(/^Fire salvo/)(snapshot, random) : undefined;
  const aimed = grid.cells.find(({ label }) => label.endsWith("aimed at"));
  const free = grid.cells.filter((cell) => cell.isPlayable && !cell.isDrawnOn);
  const wanted = random.chance(0.85) ? tips : [];
  const cell =
    aimed ??
    hinted ??
    random.pick(free.filter(({ name }) => wanted.includes(name))) ??
    random.pick(free);
  return salvo ?? (cell && clicking(`${cell.name} in ${name}`, cellAt(name, cell.name), random));
};

/** Ends or watches a room's game. Without this, few tournaments would come to an end. */
export const hurryAlong: Action = (snapshot, random) =>
  random.chance(snapshot.hasSheet || snapshot.buttons.includes("Cancel") ? 0.6 : 0.1)
    ? clickButton(/^(Resign|Settle|Watch|End tournament|\S+ wins)/)(snapshot, random)
    : undefined;

const anyButton = clickControl(
  ({ tag, value }) => !/^(select|a)$/.test(tag) && value === undefined,
);

/** Each action, with its weight in exploring and in a spell of play. */
const ACTIONS: [Action, number, number][] = [
  [advanceGame, 10, 170],
  [clickCell, 12, 4],
  [anyButton, 26, 2],
  [
    clickButton(/^(Hint|More|Undo|Redo|Take back|Last fleet|Review|Learn from|Play (again|on))/),
    8,
    5,
  ],
  [clickControl(({ tag }) => tag === "a"), 2, 0],
  [changeSetting, 22, 1],
  [tryLanguage, 0.5, 0.2],
  [pressKey, 9, 3],
  [drag, 4, 0.5],
  [typeShot, 4, 4],
  [fillField, 4, 0.5],
  [visitAnyPage, 3, 0],
  [backOrForward, 2, 0],
  [() => RELOAD, 0.7, 0.4],
];

/** A sheet covers the page, so only its own controls are within reach. */
const IN_SHEET: typeof ACTIONS = [
  [anyButton, 10, 2],
  [changeSetting, 8, 1],
  [tryLanguage, 4, 1],
  [fillField, 1, 0],
  [clickControl(({ tag }) => tag === "summary"), 5, 0],
  [clickButton(/^Close$/), 1, 10],
  [() => ({ kind: "key", key: "Escape", description: "key Escape" }), 1, 5],
  [backOrForward, 1, 5],
];

export function nextStep(
  snapshot: Snapshot,
  random: Random,
  isPlaying: boolean,
  tips?: string[],
): Step {
  const weighted = (snapshot.hasSheet ? IN_SHEET : ACTIONS).map(
    ([action, exploring, playing]) => [action, isPlaying ? playing : exploring] as const,
  );
  for (;;) {
    const step = random.weighted(weighted)?.(snapshot, random, tips);
    if (step) return step;
  }
}
