// What the monkey does next. It alternates mischief with spells of play, so that games end.

import type { Dice } from "./dice";
import { cellName, encode, randomFleet, sizeOf } from "./record";
import { judge, quarry } from "./referee";
import { gameInPlay, GAMES, saved, tableOf } from "./saves";
import { CONTROLS, type Control, type Sight } from "./sight";
import type { Step, Target } from "./steps";

/** Gives nothing if the page has nothing of the kind. */
type Whim = (sight: Sight, dice: Dice) => Step | undefined;

const WAIT: Step = { kind: "wait", words: "wait" };
const KEYS = `Enter Enter Space Tab Shift+Tab Escape r l ArrowLeft ArrowRight ArrowUp ArrowDown
  Home End Control+Home Control+End PageUp PageDown`.split(/\s+/);
const TYPED = [
  "",
  "K1",
  "A0",
  "a11",
  "7b",
  "A1 A1",
  "c3, d4; e5",
  "Ｂ７",
  "<b>",
  "é",
  "A".repeat(99),
];
/** The buttons that bring a game nearer to its end, most urgent first. */
const ONWARD = /^(I am Player|Resume|Start now)/;

const controlAt = ({ index }: Control): Target => ({ selector: CONTROLS, index });
const cellAt = (grid: string, cell: string): Target => ({
  selector: `[aria-label="${grid}"] [data-cell="${cell}"]`,
  index: 0,
});

function clicking(name: string, target: Target, dice: Dice): Step {
  if (dice.chance(0.95)) return { words: `click ${name}`, kind: "click", target };
  const count = 1 + dice.below(2);
  return { words: `press ${name} ×${count}`, kind: "press", target, count };
}

function anyCell(sight: Sight, dice: Dice, grid = dice.pick(Object.keys(sight.grids)) ?? "") {
  const cell = dice.pick(sight.grids[grid]?.cells ?? []);
  return cell && { name: `${cell.name} in ${grid}`, target: cellAt(grid, cell.name) };
}

const clickCell: Whim = (sight, dice) => {
  const cell = anyCell(sight, dice);
  return cell && clicking(cell.name, cell.target, dice);
};

function clickControl(test: (control: Control) => boolean): Whim {
  return ({ controls }, dice) => {
    const control = dice.pick(controls.filter(test));
    return control && clicking(`"${control.name}"`, controlAt(control), dice);
  };
}

const clickButton = (pattern: RegExp) => clickControl(({ name }) => pattern.test(name));

const changeSetting: Whim = ({ controls }, dice) => {
  const select = dice.pick(controls.filter(({ tag }) => tag === "select"));
  const option = dice.pick(select?.options ?? []);
  if (!select || option === undefined) return undefined;
  const words = `set "${select.name}" to "${option}"`;
  return { words, kind: "choose", target: controlAt(select), option };
};

const pressKey: Whim = (sight, dice) => {
  const [key = "", cell] = [dice.pick(KEYS), dice.chance(0.5) ? anyCell(sight, dice) : undefined];
  return {
    words: `key ${key}${cell ? ` on ${cell.name}` : ""}`,
    kind: "key",
    key,
    target: cell?.target,
  };
};

const drag: Whim = (sight, dice) => {
  const own = sight.grids["Your waters"];
  const afloat = dice.pick(own?.cells.filter(({ state }) => state.includes("ship")) ?? []);
  const listed = { selector: "button[data-ship]", index: dice.below(5) };
  const from = dice.pick([
    afloat && { name: afloat.name, target: cellAt("Your waters", afloat.name) },
    own && { name: `ship ${listed.index + 1} of the list`, target: listed },
    anyCell(sight, dice),
  ]);
  const to = anyCell(sight, dice, own && dice.chance(0.8) ? "Your waters" : undefined);
  if (!from || !to) return undefined;
  const words = `drag ${from.name} to ${to.name}`;
  return { words, kind: "drag", from: from.target, to: to.target };
};

const typeShot: Whim = (sight, dice) => {
  if (!sight.grids["Enemy waters"]) return undefined;
  const cell = cellName(dice.below(100));
  const text = dice.pick([cell, ` ${cell.toLowerCase()} `, dice.pick(TYPED)]) ?? "";
  return { words: `type "${text}"`, kind: "type", text };
};

export const visit = (hash: string): Step => ({
  words: `go to ${hash}`,
  kind: "visit",
  hash,
});

/** An address for each kind of page. Those of saved games are left out until there are some. */
export function addresses(sight: Sight, dice: Dice): string[] {
  const setup = { kind: "hunt", touching: dice.chance(0.5), fleet: randomFleet(dice) } as const;
  const hunt = encode({ setup, players: ["human", "human"], firstToken: "x", moves: [] });
  const past = saved(sight, "results")?.recent.map(({ game }) => game) ?? [];
  const code = dice.pick([...past, ...GAMES.flatMap((game) => tableOf(sight, game).record ?? [])]);
  const pages = [...GAMES, "daily", "challenge", `hunt/${hunt}`, "statistics", "learn", "", "lost"];
  return [...pages, ...(code ? [`game/${code}`, `review/${code}`] : [])].map((page) => `#/${page}`);
}

const wander: Whim = (sight, dice) => {
  const games = ["battleship", "tic-tac-toe", "tic-tac-toe", ...GAMES].map((game) => `#/${game}`);
  return visit(dice.pick([...games, ...addresses(sight, dice)]) ?? "");
};

const travel: Whim = (_, dice) => {
  const way = dice.chance(0.6) ? "back" : "forward";
  return { words: way, kind: "travel", way };
};

/** Cells that bring the end nearer: those of the enemy's ships, or the next in a column. */
function promising(sight: Sight): string[] {
  const game = gameInPlay(sight);
  if (!game) return [];
  const [{ cells, next }, { width }] = [judge(game), sizeOf(game.setup)];
  const wanted = quarry(game, next)?.flat() ?? cells[next].slice(-1).map((cell) => cell + width);
  return wanted.map((cell) => cellName(cell, width));
}

const playOn: Whim = (sight, dice) => {
  const onward = clickButton(ONWARD)(sight, dice);
  if (onward) return onward;
  if (sight.stepper) return clickButton(/^(Next|Last) move/)(sight, dice);
  const name = sight.grids.Board ? "Board" : "Enemy waters";
  const grid = sight.grids[name];
  if (!grid?.isReady) {
    const placed = sight.grids["Your waters"]?.hulls.length;
    return clickButton(placed === 5 ? /^Done/ : /^Random fleet/)(sight, dice) ?? (grid && WAIT);
  }
  const isAiming = grid.cells.some(({ label }) => label.includes("aimed at"));
  const salvo = isAiming && dice.chance(0.3) ? clickButton(/^Fire salvo/)(sight, dice) : undefined;
  const aimed = grid.cells.find(({ label }) => label.endsWith("aimed at"));
  const free = grid.cells.filter((cell) => cell.isPlayable && !cell.isDrawnOn);
  const wanted = dice.chance(0.85) ? promising(sight) : [];
  const cell =
    aimed ?? dice.pick(free.filter(({ name }) => wanted.includes(name))) ?? dice.pick(free);
  return salvo ?? (cell && clicking(`${cell.name} in ${name}`, cellAt(name, cell.name), dice));
};

const anyButton = clickControl(({ tag }) => tag !== "select" && tag !== "a");

/** Each whim, with its weight in mischief and in a spell of play. */
const WHIMS: [Whim, number, number][] = [
  [playOn, 10, 170],
  [clickCell, 12, 4],
  [anyButton, 26, 2],
  [clickButton(/^(Hint|Show the|Undo|Redo|Take back|Review|Play (again|on))/), 8, 5],
  [clickControl(({ tag }) => tag === "a"), 1, 0],
  [changeSetting, 22, 1],
  [pressKey, 9, 3],
  [drag, 4, 0.5],
  [typeShot, 4, 4],
  [wander, 3, 0],
  [travel, 2, 0],
  [() => ({ kind: "reload", words: "reload" }), 0.7, 0.4],
];

export function nextStep(sight: Sight, dice: Dice, isPlaying: boolean): Step {
  const weights = WHIMS.map(([, mischief, play]) => (isPlaying ? play : mischief));
  const total = weights.reduce((sum, weight) => sum + weight);
  for (;;) {
    let left = dice.fraction() * total;
    const step = WHIMS[weights.findIndex((weight) => (left -= weight) < 0)]?.[0](sight, dice);
    if (step) return step;
  }
}
