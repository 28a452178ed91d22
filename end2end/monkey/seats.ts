// A saved seat or room (docs/distant-play.md, docs/rooms.md), read without any of the app's code.

import { KINDS, named, SIZES, type Ship } from "./boards";
import { ship, upTo, type Pair, type Seat } from "./record";

/** In the order of their numbers, each with its precedence among acts that cross. */
export const ACTS = {
  move: 1,
  "ask undo": 2,
  "allow undo": 3,
  "decline undo": 2,
  resign: 4,
  rematch: 2,
  close: 6,
  commit: 1,
  report: 1,
  reveal: 1,
  "rematch of": 2,
  "withdraw rematch": 3,
  "decline rematch": 3,
  call: 1,
  "start clocks": 1,
  spent: 1,
  "out of time": 5,
  claim: 0,
};

export interface Act {
  kind: keyof typeof ACTS;
  /** How many of the other's acts its author had heard of. */
  known: number;
  bytes?: number[];
  answers?: (Ship | "miss" | "hit")[];
  fleet?: Ship[];
  rules?: string;
}

export interface Invitation {
  secret: string;
  inviter: string;
  rules: string;
  isTimed: boolean;
  opener: Seat;
}

export interface SavedSeat extends Invitation {
  /** A watcher has none. */
  seat?: Seat;
  logs: Pair<Act[]>;
  draft: Ship[];
  /** The one last hidden. */
  fleet: Ship[];
}

export interface SavedRoom extends Invitation {
  /** The results that the organiser has written down. A void game has no winner and is no tie. */
  results: { names: string[]; winner?: number; isTie: boolean }[];
  isOver: boolean;
  games: SavedSeat[];
}

/** Reads postcard from a link's code. */
class Reader {
  private readonly bytes: number[] = [];
  /** Past the version, the length and the kind of link. */
  private at = 6;

  constructor(code: string) {
    let [bits, count] = [0, 0];
    for (const symbol of code) {
      [bits, count] = [(bits << 5) | parseInt(symbol, 32), count + 5];
      if (count >= 8) this.bytes.push((bits >> (count -= 8)) & 255);
    }
  }

  byte = (): number => this.bytes[this.at++] ?? 0;
  raw = (count: number): string => String(this.bytes.slice(this.at, (this.at += count)));
  number = (): number => {
    const low = this.byte();
    return low < 128 ? low : low - 128 + 128 * this.number();
  };
  numbers = (count: number): number[] => upTo(count).map(this.number);
  list = <T>(item: () => T): T[] => upTo(this.number()).map(item);
  option = <T>(item: () => T): T | undefined => (this.byte() ? item() : undefined);
  text = (): string => new TextDecoder().decode(Uint8Array.from(this.list(this.byte)));

  ship = (kind = this.byte(), place = this.byte()): Ship => ({
    kind: KINDS[kind] ?? "",
    cells: named(ship(place % 128, place >= 128, SIZES[kind] ?? 0)),
  });

  /** The five standard ships' places, unless 255 in the first announces a list. */
  ships(place: () => number | undefined): Ship[] {
    const first = place();
    if (first === 255) return this.list(() => this.ship());
    const places = [first, ...upTo(4).map(place)];
    return places.flatMap((at, kind) => (at === undefined ? [] : [this.ship(kind, at)]));
  }

  invitation(): Invitation {
    const [secret, inviter, [rules = "", clock]] = [
      this.raw(16),
      this.raw(32),
      this.text().split("@"),
    ];
    return { secret, inviter, rules, isTimed: clock !== undefined, opener: this.byte() as Seat };
  }

  act(known: number): Act {
    const act: Act = { kind: Object.keys(ACTS)[this.byte()] as Act["kind"], known };
    if (act.kind === "move") act.bytes = this.list(this.byte);
    if (act.kind === "commit") this.raw(32);
    if (act.kind === "report") {
      act.answers = this.list(() => (["miss", "hit"] as const)[this.byte()] ?? this.ship());
    }
    if (act.kind === "reveal") [, act.fleet] = [this.raw(16), this.ships(this.byte)];
    if (act.kind === "rematch of") act.rules = this.text();
    if (act.kind === "spent") this.number();
    return act;
  }

  /** One seat's log. Its seal, name, greeting and receipt are passed over. */
  account(): Act[] {
    let known = 0;
    const log = this.list(() => this.act((known += this.number())));
    this.raw(16);
    this.text();
    this.option(() => this.numbers(2));
    this.number();
    return log;
  }

  seat(): SavedSeat {
    const [invitation, , key] = [this.invitation(), this.raw(32), this.raw(32)];
    const [guest] = [this.option(() => this.raw(32)), this.byte()];
    const logs: Pair<Act[]> = [this.account(), this.account()];
    this.numbers(7);
    const packed = () => this.ships(() => this.option(this.byte));
    const [draft, fleet] = [packed(), packed()];
    this.list(() => this.raw(32));
    this.numbers(2);
    this.option(this.number);
    this.list(this.text);
    const seat = key === invitation.inviter ? 0 : key === guest ? 1 : undefined;
    return { ...invitation, seat, logs, draft, fleet };
  }

  match = (): void => {
    this.raw(16);
    this.numbers(this.byte() === 0 ? 2 : 1);
  };

  pairing(members: string[]): SavedRoom["results"] {
    const names = [this.byte(), this.byte()].map((number) => members[number] ?? "");
    if (!this.byte()) return [];
    const score = this.byte();
    const [winner] = [score === 0 ? this.byte() : undefined, this.byte()];
    return [{ names, winner, isTie: score === 1 }];
  }

  register(): Pick<SavedRoom, "results" | "isOver"> | undefined {
    this.number();
    const members = this.list(() => ([this.raw(8), this.text(), this.byte()] as const)[1]);
    this.byte();
    return this.option(() => {
      this.numbers(3);
      this.list(this.byte);
      const round = () => [this.list(() => this.pairing(members)), this.option(this.byte)] as const;
      const results = this.list(round).flatMap(([games]) => games.flat());
      return { results, isOver: this.byte() === 1 };
    });
  }

  room(): SavedRoom {
    const invitation = this.invitation();
    // The key, and then what its owner asks of the room.
    this.raw(64);
    this.number();
    this.text();
    this.byte();
    this.option(this.match);
    this.list(this.match);
    const { results = [], isOver = false } = this.option(() => this.register()) ?? {};
    const games = this.list(() => {
      this.match();
      return this.seat();
    });
    return { ...invitation, results, isOver, games };
  }
}

/** The symbols of a code that hold only its invitation's secret. */
export const secretOf = (code = ""): string => code.slice(10, 35);

/** Of the saved codes, the one with the same invitation as a link's. */
function readerFor(link: string, codes: string[] = []): Reader | undefined {
  const code = codes.find((it) => secretOf(it) === secretOf(link));
  return code ? new Reader(code) : undefined;
}

export const savedSeat = (link: string, codes?: string[]): SavedSeat | undefined =>
  readerFor(link, codes)?.seat();
export const savedRoom = (link: string, codes?: string[]): SavedRoom | undefined =>
  readerFor(link, codes)?.room();
