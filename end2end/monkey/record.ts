// Version 2 of the record code of docs/formats.md, read and written without any of the app's code.

import type { Random } from "./random";

export type Seat = 0 | 1;
export type Pair<T> = [T, T];
/** Each ship's cells from its bow, longest first. A cell is its place in reading order. */
export type Fleet = number[][];

export const PLAYERS = [
  "human",
  "hopeless",
  "easy",
  "medium",
  "clever",
  "beginner",
  "hard",
  "expert",
  "remote",
  "master",
  "grandmaster",
] as const;
export const LENGTHS = [5, 4, 3, 3, 2];
const TURNS = ["one-shot", "hit-again", "salvo"] as const;
const CLUB_RULES = ["exact", "renju", "swap2", "exact-swap2"] as const;
const LARGE_RULES = ["freestyle", "exact", "swap2", "exact-swap2"] as const;
const LARGE_KIND = 12;
/** Battleship and a hunt, with the sizes of their ships first. */
const OTHER_SHIPS = [8, 9];
const SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz";

export type Player = (typeof PLAYERS)[number];
export type Turns = (typeof TURNS)[number];
export type Setup =
  | { kind: "mnk"; width: number; height: number; line: number; opener: Seat }
  | { kind: "misere"; opener: Seat }
  | { kind: "ultimate"; majority: boolean; opener: Seat }
  | { kind: "battleship"; touching: boolean; turns: Turns; fleets: Pair<Fleet> }
  | { kind: "hunt"; touching: boolean; fleet: Fleet }
  | { kind: "four"; opener: Seat }
  | { kind: "dots"; across: number; down: number; opener: Seat }
  | { kind: "large"; side: number; rules: (typeof LARGE_RULES)[number]; opener: Seat }
  | { kind: "club"; rules: (typeof CLUB_RULES)[number]; opener: Seat };
const KINDS: (Setup["kind"] | undefined)[] = [
  "mnk",
  "misere",
  "ultimate",
  "battleship",
  "hunt",
  "four",
  "dots",
  "club",
  "battleship",
  "hunt",
];
KINDS[LARGE_KIND] = "large";

export interface Game {
  setup: Setup;
  players: Pair<Player>;
  firstToken: "x" | "o";
  moves: number[];
  /** Those who resigned or ran out of time. */
  losers?: Seat[];
}

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
export const cellName = (cell: number, width = 10): string =>
  String.fromCharCode(65 + (cell % width)) + String(Math.floor(cell / width) + 1);

export const cellNumber = (name: string, width: number): number =>
  (Number(name.slice(1)) - 1) * width + name.charCodeAt(0) - 65;

export function sizeOf(setup: Setup): { width: number; height: number } {
  if (setup.kind === "mnk") return setup;
  if (setup.kind === "large") return { width: setup.side, height: setup.side };
  if (setup.kind === "four") return { width: 7, height: 6 };
  if (setup.kind === "dots") return { width: 2 * setup.across + 1, height: 2 * setup.down + 1 };
  const side = { misere: 3, ultimate: 9, battleship: 10, hunt: 10, club: 15 }[setup.kind];
  return { width: side, height: side };
}

export const ship = (bow: number, isDown: boolean, length: number): number[] =>
  upTo(length).map((along) => bow + along * (isDown ? 10 : 1));

/** Ships that lie across in rows of their own, so that they suit every house rule. */
export function randomFleet(random: Random): Fleet {
  const rows = random.shuffled([0, 2, 4, 6, 8]);
  return LENGTHS.map((length, index) =>
    ship((rows[index] ?? 0) * 10 + random.below(11 - length), false, length),
  );
}

/** After the first symbol: every tag, count and number, up to the checksum. */
function numbersIn(code: string): number[] {
  const symbols = Array.from(code.slice(1, -5), (symbol) => SYMBOLS.indexOf(symbol));
  const numbers = [0];
  for (const symbol of symbols) {
    numbers.push((numbers.pop() ?? 0) * 16 + (symbol % 16));
    if (symbol < 16) numbers.push(0);
  }
  return numbers;
}

/** The numbers under each tag. */
export function sectionsOf(code: string): (number[] | undefined)[] {
  const [numbers, sections] = [numbersIn(code), [] as number[][]];
  for (let tag = numbers.shift(); tag; tag = numbers.shift()) {
    sections[tag] = numbers.splice(0, numbers.shift());
  }
  if (seal(sections) !== code) throw new Error(`${code} is not a whole record`);
  return sections;
}

/** An analysis gives its setup, with no moves. */
export function decode(code: string): Game {
  const sections = sectionsOf(code);
  const numbers = [...(sections[1] ?? []), ...(sections[2] ?? [])];
  const take = () => numbers.shift() ?? 0;
  const flag = () => take() === 1;
  const choice = <T>(choices: readonly (T | undefined)[]): T => {
    const chosen = choices[take()];
    if (chosen === undefined) throw new Error(`${code} is not a record`);
    return chosen;
  };
  const seat = () => choice<Seat>([0, 1]);
  const hasOtherShips = OTHER_SHIPS.includes(numbers[0] ?? 0);
  const kind = choice(KINDS);
  const lengths = hasOtherShips ? upTo(take()).map(take) : LENGTHS;
  const fleet = () => lengths.map((length) => ship(take(), flag(), length));
  const readSetup = (): Setup => {
    switch (kind) {
      case "mnk":
        return { kind, width: take(), height: take(), line: take(), opener: seat() };
      case "large":
        return { kind, side: take(), rules: choice(LARGE_RULES), opener: seat() };
      case "club":
        return { kind, rules: choice(CLUB_RULES), opener: seat() };
      case "dots":
        return { kind, across: take(), down: take(), opener: seat() };
      case "misere":
      case "four":
        return { kind, opener: seat() };
      case "ultimate":
        return { kind, majority: flag(), opener: seat() };
      case "battleship":
        return { kind, touching: flag(), turns: choice(TURNS), fleets: [fleet(), fleet()] };
      case "hunt":
        return { kind, touching: flag(), fleet: fleet() };
    }
  };
  const losers = (sections[4] ?? sections[8]) as Seat[] | undefined;
  return {
    setup: readSetup(),
    players: [choice(PLAYERS), choice(PLAYERS)],
    firstToken: flag() ? "o" : "x",
    moves: sections[3] ?? [],
    ...(losers && { losers }),
  };
}

function setupFields(setup: Setup): (number | boolean)[] {
  const fleet = (ships: Fleet) => ships.flatMap(([bow = 0, next]) => [bow, next === bow + 10]);
  switch (setup.kind) {
    case "mnk":
      return [setup.width, setup.height, setup.line, setup.opener];
    case "large":
      return [setup.side, LARGE_RULES.indexOf(setup.rules), setup.opener];
    case "club":
      return [CLUB_RULES.indexOf(setup.rules), setup.opener];
    case "dots":
      return [setup.across, setup.down, setup.opener];
    case "misere":
    case "four":
      return [setup.opener];
    case "ultimate":
      return [setup.majority, setup.opener];
    case "battleship":
      return [setup.touching, TURNS.indexOf(setup.turns), ...setup.fleets.flatMap(fleet)];
    case "hunt":
      return [setup.touching, ...fleet(setup.fleet)];
  }
}

const binary = (value: number | boolean, width: number) =>
  Number(value).toString(2).padStart(width, "0");

function digits(number: number): string {
  const hex = Array.from(number.toString(16), (digit) => parseInt(digit, 16));
  return hex.map((digit, place) => binary(place < hex.length - 1, 1) + binary(digit, 4)).join("");
}

/** It writes only the standard ships, and no game that was cut short. */
export function encode({ setup, players, firstToken, moves }: Game): string {
  const seats = [...players.map((player) => PLAYERS.indexOf(player)), firstToken === "o"];
  return seal([[], [KINDS.indexOf(setup.kind), ...setupFields(setup)], seats, moves]);
}

function seal(sections: (number | boolean)[][]): string {
  const tagged = sections.flatMap((fields, tag) =>
    fields.length > 0 ? [tag, fields.length, ...fields.map(Number)] : [],
  );
  const body = binary(2, 5) + [...tagged, 0].map(digits).join("");
  const MASK = 2 ** 25 - 1;
  let checksum = MASK;
  for (const bit of body) {
    checksum = ((checksum << 1) & MASK) ^ (checksum >> 24 === Number(bit) ? 0 : 0x010c9a6b);
  }
  const symbol = (bits: string) => SYMBOLS.charAt(parseInt(bits, 2));
  return (body + binary(checksum, 25)).replace(/.{5}/g, symbol);
}
