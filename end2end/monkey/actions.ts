// What the monkey does next. It alternates exploring with spells of play, so that games end.

import type { Random } from "./random";
import { cellName, encode, randomFleet, sizeOf } from "./record";
import { judge, targetFleet } from "./referee";
import { gameInPlay, GAMES, pastGames, tableOf } from "./saves";
import { CONTROLS, type Control, type Snapshot } from "./snapshot";
import type { Step, Target } from "./steps";

/** Gives nothing if the page has nothing of the kind. */
type Action = (snapshot: Snapshot, random: Random) => Step | undefined;

const WAIT: Step = { kind: "wait", description: "wait" };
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
/** The buttons that bring a game nearer to its end, most urgent first. */
const ADVANCING = /^(I am Player|Resume|Start now|Show it anyway)/;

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
  const select = random.pick(
    controls.filter(({ tag, name }) => tag === "select" && name !== "Language"),
  );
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
  return { description: `type "${text}"`, kind: "type", text };
};

export const visit = (hash: string): Step => ({
  description: `go to ${hash}`,
  kind: "visit",
  hash,
});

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
  const puzzles = ["puzzles", "puzzles/daily", "puzzles/daily/easy", `puzzles/${game}`];
  const pages = [
    ...GAMES,
    ...puzzles,
    "daily",
    "challenge",
    `invite/${game}`,
    `hunt/${hunt}`,
    "progress",
    "analysis",
    "learn",
    `course/${game}`,
    "course/computer/counting",
    "",
    "lost",
  ];
  return [...pages, ...(code ? [`game/${code}`, `review/${code}`] : [])].map((page) => `#/${page}`);
}

const visitAnyPage: Action = (snapshot, random) => {
  const games = ["battleship", "tic-tac-toe", "tic-tac-toe", ...GAMES].map((game) => `#/${game}`);
  return visit(random.pick([...games, ...addresses(snapshot, random)]) ?? "");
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

const advanceGame: Action = (snapshot, random) => {
  const advancing = clickButton(ADVANCING)(snapshot, random);
  if (advancing) return advancing;
  if (snapshot.stepper) return clickButton(/^(Next|Last) move/)(snapshot, random);
  const name = snapshot.grids.Board ? "Board" : "Enemy waters";
  const grid = snapshot.grids[name];
  if (!grid?.isReady) {
    const placed = snapshot.grids["Your waters"]?.hulls.length;
    return (
      clickButton(placed === 5 ? /^Done/ : /^Random fleet/)(snapshot, random) ?? (grid && WAIT)
    );
  }
  const isAiming = grid.cells.some(({ label }) => label.includes("aimed at"));
  const salvo =
    isAiming && random.chance(0.3) ? clickButton(/^Fire salvo/)(snapshot, random) : undefined;
  const aimed = grid.cells.find(({ label }) => label.endsWith("aimed at"));
  const free = grid.cells.filter((cell) => cell.isPlayable && !cell.isDrawnOn);
  const wanted = random.chance(0.85) ? promising(snapshot) : [];
  const cell =
    aimed ?? random.pick(free.filter(({ name }) => wanted.includes(name))) ?? random.pick(free);
  return salvo ?? (cell && clicking(`${cell.name} in ${name}`, cellAt(name, cell.name), random));
};

const anyButton = clickControl(({ tag }) => tag !== "select" && tag !== "a");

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
  [clickControl(({ tag }) => tag === "a"), 1, 0],
  [changeSetting, 22, 1],
  [tryLanguage, 0.5, 0.2],
  [pressKey, 9, 3],
  [drag, 4, 0.5],
  [typeShot, 4, 4],
  [visitAnyPage, 3, 0],
  [backOrForward, 2, 0],
  [() => ({ kind: "reload", description: "reload" }), 0.7, 0.4],
];

/** A sheet covers the page, so only its own controls are within reach. */
const IN_SHEET: typeof ACTIONS = [
  [anyButton, 10, 2],
  [changeSetting, 8, 1],
  [tryLanguage, 4, 1],
  [clickButton(/^Close$/), 1, 10],
  [() => ({ kind: "key", key: "Escape", description: "key Escape" }), 1, 5],
  [backOrForward, 1, 5],
];

export function nextStep(snapshot: Snapshot, random: Random, isPlaying: boolean): Step {
  const weighted = (snapshot.hasSheet ? IN_SHEET : ACTIONS).map(
    ([action, exploring, playing]) => [action, isPlaying ? playing : exploring] as const,
  );
  for (;;) {
    const step = random.weighted(weighted)?.(snapshot, random);
    if (step) return step;
  }
}
