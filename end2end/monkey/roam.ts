// The monkey's loop, which runs inside the page: check, choose a step, take it.

import { checkAgreement, checkCurtainIsDown, friendToFire } from "./agreement";
import { Dice } from "./dice";
import type { Seat } from "./record";
import { addressOf } from "./saves";
import { look, type Sight } from "./sight";
import { begin, pause, type Outside, type Step } from "./steps";
import { addresses, nextStep, visit } from "./whims";

const STEPS_REMEMBERED = 30;
const STEPS_AT_A_STOP = 6;
const LONGEST_PLAY = 120;
const PATIENCE_MS = 20_000;

/** All that the monkey knows. It is plain data, so that it can be carried over a reload. */
export interface Journey {
  dice: number;
  taken: number;
  trail: string[];
  /** Steps left of mischief, and of the play that follows it. */
  mischief: number;
  play: number;
  /** The page at the last look, unless it has been reloaded since. */
  seen?: { hash: string; isOver: boolean; friend?: Seat };
  /** Counts of steps by kind and by page, and of games that ended. */
  tally: Record<string, number>;
}

export interface Leg {
  journey: Journey;
  /** The step to finish before the next leg. */
  outside?: Outside;
  fault?: string;
}

/** An address changes a moment before the app is told of it. */
let announced = location.href;
addEventListener("hashchange", ({ newURL }) => (announced = newURL));

function count({ tally }: Journey, what: string): void {
  tally[what] = (tally[what] ?? 0) + 1;
}

/** A page that is arriving is given time. Any other must agree at the first look. */
async function check(journey: Journey): Promise<Sight> {
  const [{ seen }, deadline] = [journey, Date.now() + PATIENCE_MS];
  for (;;) {
    while (announced !== location.href) await pause(0);
    const sight = look();
    const isArriving = sight.hash !== seen?.hash;
    try {
      if (document.getElementById("frame")) throw new Error("The loading frame is still there.");
      checkAgreement(sight);
      const [friend, isOver] = [friendToFire(sight), sight.result !== undefined];
      if (isArriving || (seen.friend !== undefined && seen.friend !== friend)) {
        checkCurtainIsDown(sight);
      }
      if (!isArriving && isOver && !seen.isOver) count(journey, `ended ${addressOf(sight).page}`);
      journey.seen = { hash: sight.hash, isOver, friend };
      return sight;
    } catch (fault) {
      if (!isArriving || Date.now() > deadline) throw fault;
    }
    await pause(20);
  }
}

/** First a tour that leaves no page out, then mischief and play by turns. */
function choose(journey: Journey, sight: Sight, dice: Dice): Step {
  const [stop, stay] = [
    Math.floor(journey.taken / STEPS_AT_A_STOP),
    journey.taken % STEPS_AT_A_STOP,
  ];
  const toured = addresses(sight, dice)[stop];
  if (toured !== undefined) return stay === 0 ? visit(toured) : nextStep(sight, dice, stay > 2);
  if (journey.mischief-- > 0) return nextStep(sight, dice, false);
  const isPlayable =
    sight.headline !== undefined && !/challenge|game|review/.test(addressOf(sight).page);
  if (isPlayable && !sight.result && journey.play-- > 0) return nextStep(sight, dice, true);
  [journey.mischief, journey.play] = [5 + dice.below(30), LONGEST_PLAY];
  return nextStep(sight, dice, false);
}

/** The app redraws in microtasks. Waiting for no more than those saves painting every step. */
function redrawn(): Promise<void> {
  type Scheduler = Record<"postTask", (task: () => void, options: object) => Promise<void>>;
  const scheduler = Reflect.get(window, "scheduler") as Scheduler;
  return scheduler.postTask(() => undefined, { priority: "user-blocking" });
}

/** Goes on until the last step, a fault, or a step that needs real input. */
export async function roam(journey: Journey, steps: number): Promise<Leg> {
  try {
    for (;;) {
      const sight = await check(journey);
      if (journey.taken === steps) return { journey };
      const dice = new Dice(journey.dice);
      const [step, page] = [choose(journey, sight, dice), addressOf(sight).page || "home"];
      journey.dice = dice.state;
      journey.trail = [...journey.trail, `${++journey.taken}. ${page}: ${step.words}`].slice(
        -STEPS_REMEMBERED,
      );
      count(journey, step.kind);
      count(journey, `on ${page}`);
      if (/is (thinking|aiming)/.test(sight.headline ?? "")) count(journey, "in a computer's turn");
      // Watching computers play is not worth a whole spell.
      if (step.kind === "wait") journey.play -= 3;
      if (step.kind === "reload") journey.seen = undefined;
      const outside = await begin(step);
      if (outside) return { journey, outside };
      await redrawn();
    }
  } catch (fault) {
    return { journey, fault: String(fault) };
  }
}
