// Two seats' logs as a series of games, by a second reading of docs/distant-play.md.

import { named, SEATS, type Ship } from "./boards";
import { other, type Game, type Pair, type Seat, type Setup } from "./record";
import { judge, outcomeOf, type Outcome } from "./referee";
import { ACTS, type Act, type SavedSeat } from "./seats";

/** A seat's waters, as it has reported on them. */
interface Waters {
  isHidden: boolean;
  hits: string[];
  misses: string[];
  sunk: Ship[];
  revealed?: Ship[];
}

function setupOf(rules: string, opener: Seat): Setup {
  const [first = 0, second = 0, line = 0] = rules.match(/(?<=-)\d+/g)?.map(Number) ?? [];
  if (rules === "tic-tac-toe") return { kind: "mnk", width: 3, height: 3, line: 3, opener };
  if (rules === "misere") return { kind: rules, opener };
  if (rules === "four-in-a-row") return { kind: "four", opener };
  if (rules.startsWith("mnk")) return { kind: "mnk", width: first, height: second, line, opener };
  if (rules.startsWith("dots")) return { kind: "dots", across: first, down: second, opener };
  if (rules.startsWith("ultimate"))
    return { kind: "ultimate", majority: rules.includes("-"), opener };
  if (rules === "renju") return { kind: "club", rules, opener };
  const house = (["exact-swap2", "exact", "swap2"] as const).find((it) => rules.includes(it));
  return { kind: "large", side: first || 15, rules: house ?? "freestyle", opener };
}

export class Round {
  /** A battle has its waters instead. */
  readonly game?: Game;
  readonly waters = SEATS.map(() => ({
    isHidden: false,
    hits: [],
    misses: [],
    sunk: [],
  })) as unknown as Pair<Waters>;
  private unanswered: string[] = [];
  private shooter: Seat;
  private readonly losers: Seat[] = [];
  private asksUndo = [false, false];
  isClosed = false;

  constructor(
    readonly rules: string,
    readonly opener: Seat,
  ) {
    this.shooter = opener;
    if (rules.startsWith("battleship")) return;
    const setup = setupOf(rules, opener);
    this.game = { setup, players: ["human", "human"], firstToken: "x", moves: [] };
  }

  get outcome(): Outcome {
    const ships = /ships-(\S+)/.exec(this.rules)?.[1]?.split("-").length ?? 5;
    const sunk = SEATS.filter((seat) => this.waters[seat].sunk.length === ships);
    return outcomeOf(this.losers) ?? (this.game ? judge(this.game).outcome : outcomeOf(sunk));
  }

  get isOver(): boolean {
    return this.isClosed || this.outcome !== undefined;
  }

  movesBy(seat: Seat): number {
    const { hits, misses } = this.waters[other(seat)];
    const moves = this.game && judge(this.game).movers.filter((mover) => mover === seat);
    return moves?.length ?? hits.length + misses.length;
  }

  mayMove(seat: Seat): boolean {
    if (this.isOver) return false;
    if (this.game) return judge(this.game).next === seat;
    const hasBegun = this.waters.every(({ isHidden }) => isHidden);
    return hasBegun && this.shooter === seat && this.unanswered.length === 0;
  }

  awaits(seat: Seat): boolean {
    if (this.game || this.isOver) return this.mayMove(seat);
    const mustReport = this.shooter !== seat && this.unanswered.length > 0;
    return !this.waters[seat].isHidden || mustReport || this.mayMove(seat);
  }

  /** Gives whether the act has changed the position. */
  take(seat: Seat, { kind, bytes = [], answers, fleet }: Act): boolean {
    const [{ game }, waters, asker] = [this, this.waters[seat], other(seat)];
    if (kind === "reveal" && this.isOver) waters.revealed = fleet;
    if (this.isOver) return false;
    if (kind === "close") this.isClosed = true;
    if (kind === "resign" || kind === "out of time") this.losers.push(seat);
    if (kind === "claim") this.losers.push(asker);
    if (kind === "commit") waters.isHidden = true;
    if (kind === "ask undo") this.asksUndo[seat] = true;
    if (kind === "decline undo") this.asksUndo[asker] = false;
    if (answers) this.report(seat, answers);
    if (kind === "allow undo" && game && this.asksUndo[asker]) {
      game.moves.length = judge(game).movers.lastIndexOf(asker);
    } else if (kind === "move" && this.mayMove(seat)) {
      if (game) game.moves.push((bytes[0] ?? 0) + 256 * (bytes[1] ?? 0));
      else this.unanswered = named(bytes);
    } else return false;
    this.asksUndo = [false, false];
    return true;
  }

  private report(seat: Seat, answers: NonNullable<Act["answers"]>): void {
    const { hits, misses, sunk } = this.waters[seat];
    for (const answer of answers) {
      (answer === "miss" ? misses : hits).push(this.unanswered.shift() ?? "");
      if (typeof answer === "object") sunk.push(answer);
    }
    this.unanswered = [];
    if (!this.rules.includes("hit-again") || answers.at(-1) === "miss") this.shooter = seat;
  }
}

/** Each act follows all that its author had heard of. */
function* inOrder(logs: Pair<Act[]>): Generator<[Seat, Act, number]> {
  const done: Pair<number> = [0, 0];
  for (;;) {
    const ready = SEATS.flatMap((seat) => {
      const act = logs[seat][done[seat]];
      return act && act.known <= done[other(seat)] ? [{ seat, act }] : [];
    });
    const [next] = ready.sort((a, b) => ACTS[a.act.kind] - ACTS[b.act.kind]);
    if (!next) return;
    yield [next.seat, next.act, ++done[next.seat]];
  }
}

/** The game being played, and the outcomes of all so far. */
export function replay({ rules, opener, logs }: SavedSeat): [Round, Outcome[]] {
  let [round, isClosed] = [new Round(rules, opener), false];
  let offer: { by: Seat; rules: string } | undefined;
  const outcomes: Outcome[] = [];
  // For each seat, how many of its acts lead up to its latest move, and its latest request.
  const changed: Pair<number> = [0, 0];
  const asked: Pair<number> = [0, 0];
  for (const [seat, act, count] of inOrder(logs)) {
    const { kind, known } = act;
    if (/move|allow/.test(kind) && known < changed[other(seat)]) continue;
    if (/allow|decline/.test(kind) && known < asked[other(seat)]) continue;
    if (isClosed && kind !== "reveal") continue;
    isClosed ||= kind === "close";
    if (kind === "ask undo") asked[seat] = count;
    if (round.take(seat, act)) changed[seat] = count;
    if (kind === (offer?.by === seat ? "withdraw rematch" : "decline rematch")) offer = undefined;
    if (!kind.startsWith("rematch") || round.outcome === undefined || offer?.by === seat) continue;
    const wanted = act.rules ?? round.rules;
    if (offer?.rules === wanted) {
      outcomes.push(round.outcome);
      [round, offer] = [new Round(wanted, other(round.opener)), undefined];
    } else [offer, asked[seat]] = [{ by: seat, rules: wanted }, count];
  }
  return [round, [...outcomes, round.outcome]];
}
