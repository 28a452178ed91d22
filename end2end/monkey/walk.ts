// The monkey's loop, which runs inside the page: check, choose a step, take it.

import { addresses, nextStep, visit } from "./actions";
import { checkCurtainIsDown, checkPage, friendToFire } from "./checks";
import { Random } from "./random";
import type { Seat } from "./record";
import { addressOf } from "./saves";
import { takeSnapshot, type Snapshot } from "./snapshot";
import { begin, pause, type RealInput, type Step } from "./steps";

const STEPS_REMEMBERED = 30;
const STEPS_PER_TOURED_PAGE = 6;
const LONGEST_PLAY = 120;
const ARRIVAL_TIMEOUT_MS = 20_000;

/** All that the monkey knows. It is plain data, so that it can be carried over a reload. */
export interface Progress {
  random: number;
  taken: number;
  lastSteps: string[];
  /** Steps left of exploring, and of the play that follows it. */
  exploringLeft: number;
  playingLeft: number;
  /** The page at the last look, unless a reload, a language or Take back has replaced it since. */
  seen?: { hash: string; isOver: boolean; friend?: Seat };
  /** Counts of steps by kind and by page, and of games that ended. */
  counts: Record<string, number>;
}

export interface WalkResult {
  progress: Progress;
  /** The step to finish before the walk goes on. */
  realInput?: RealInput;
  fault?: string;
}

const isLeavingSheet = () => history.state === "sheet" && !document.querySelector("dialog[open]");

function count({ counts }: Progress, what: string): void {
  counts[what] = (counts[what] ?? 0) + 1;
}

/** A page that is arriving is given time. Any other must agree at the first look. */
async function check(progress: Progress): Promise<Snapshot> {
  const [{ seen }, deadline] = [progress, Date.now() + ARRIVAL_TIMEOUT_MS];
  for (;;) {
    // The history's entry for a sheet outlasts it by a moment.
    while (isLeavingSheet()) await pause(0);
    const snapshot = takeSnapshot();
    const isArriving = snapshot.hash !== seen?.hash;
    try {
      if (document.getElementById("frame")) throw new Error("The loading frame is still there.");
      checkPage(snapshot);
      const [friend, isOver] = [friendToFire(snapshot), snapshot.result !== undefined];
      if (isArriving || (seen.friend !== undefined && seen.friend !== friend)) {
        checkCurtainIsDown(snapshot);
      }
      if (!isArriving && isOver && !seen.isOver)
        count(progress, `ended ${addressOf(snapshot).page}`);
      progress.seen = { hash: snapshot.hash, isOver, friend };
      return snapshot;
    } catch (fault) {
      if (!isArriving || Date.now() > deadline) throw fault;
    }
    await pause(20);
  }
}

/** First a tour that leaves no page out, then exploring and play by turns. */
function choose(progress: Progress, snapshot: Snapshot, random: Random): Step {
  const [stop, stay] = [
    Math.floor(progress.taken / STEPS_PER_TOURED_PAGE),
    progress.taken % STEPS_PER_TOURED_PAGE,
  ];
  const toured = addresses(snapshot, random)[stop];
  if (toured !== undefined)
    return stay === 0 ? visit(toured) : nextStep(snapshot, random, stay > 2);
  if (progress.exploringLeft-- > 0) return nextStep(snapshot, random, false);
  const isPlayable =
    snapshot.headline !== undefined && !/challenge|game|review/.test(addressOf(snapshot).page);
  if (isPlayable && !snapshot.result && progress.playingLeft-- > 0)
    return nextStep(snapshot, random, true);
  [progress.exploringLeft, progress.playingLeft] = [5 + random.below(30), LONGEST_PLAY];
  return nextStep(snapshot, random, false);
}

/** The app redraws in microtasks. Waiting for no more than those saves painting every step. */
function redrawn(): Promise<void> {
  type Scheduler = Record<"postTask", (task: () => void, options: object) => Promise<void>>;
  const scheduler = Reflect.get(window, "scheduler") as Scheduler;
  return scheduler.postTask(() => undefined, { priority: "user-blocking" });
}

/** Goes on until the last step, a fault, or a step that needs real input. */
export async function walk(progress: Progress, steps: number): Promise<WalkResult> {
  try {
    for (;;) {
      const snapshot = await check(progress);
      if (progress.taken === steps) return { progress };
      const random = new Random(progress.random);
      const [step, page] = [choose(progress, snapshot, random), addressOf(snapshot).page || "home"];
      progress.random = random.state;
      progress.lastSteps = [
        ...progress.lastSteps,
        `${++progress.taken}. ${page}: ${step.description}`,
      ].slice(-STEPS_REMEMBERED);
      count(progress, step.kind);
      count(progress, `on ${page}`);
      if (/is (thinking|aiming)/.test(snapshot.headline ?? ""))
        count(progress, "in a computer's turn");
      // Watching computers play is not worth a whole spell.
      if (step.kind === "wait") progress.playingLeft -= 3;
      const isTakingBack = step.kind === "click" && step.description.includes("Take back");
      if (step.kind === "reload" || step.kind === "language" || isTakingBack)
        progress.seen = undefined;
      const realInput = await begin(step);
      if (realInput) return { progress, realInput };
      await redrawn();
    }
  } catch (fault) {
    return { progress, fault: String(fault) };
  }
}
