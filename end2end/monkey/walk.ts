// The monkey's loop, which runs inside the page: check, choose a step, take it.

import { addresses, hurryAlong, nextStep, RELOAD, visit } from "./actions";
import { Awaited, same, type Finding, type Sight } from "./boards";
import { checkCurtainIsDown, checkPage, friendToFire } from "./checks";
import { Random } from "./random";
import type { Seat } from "./record";
import { addressOf, GAMES } from "./saves";
import { secretOf } from "./seats";
import { takeSnapshot, type Snapshot } from "./snapshot";
import { begin, pause, type RealInput, type Step } from "./steps";

const STEPS_REMEMBERED = 30;
const STEPS_PER_TOURED_PAGE = 5;
const LONGEST_PLAY = 120;
const ARRIVAL_TIMEOUT_MS = 20_000;

/** Where other devices are waiting, and the cells of their ships. */
interface Meeting {
  hash: string;
  tips: string[];
}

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
  /** What was on show before a reload or a language, and should be again. */
  before?: Sight;
  meeting?: Meeting;
  /** Counts of steps by kind and by page, of checks by kind, and of games that ended. */
  counts: Record<string, number>;
}

export interface WalkResult {
  progress: Progress;
  /** The step to finish before the walk goes on. */
  realInput?: RealInput;
  fault?: string;
  sight?: Sight;
}

const isLeavingSheet = () => history.state === "sheet" && !document.querySelector("dialog[open]");

/** The route without its codes, such as `room/watch`. */
function pageOf({ hash, isRealPage }: Snapshot): string {
  const [page, ...more] = hash.split(/[/?]/).slice(1);
  const part = more.find((word) => /^(daily|exercises|tournament|projector|watch)$/.test(word));
  const hasMore =
    /course|room|learn|puzzles/.test(page ?? "") && more.length > Number(page === "course");
  const name = `${page === "" ? "home" : (page ?? "")}${part ? `/${part}` : hasMore ? "/…" : ""}`;
  return isRealPage ? `${name} (real page)` : name;
}

function count({ counts }: Progress, what: string): void {
  counts[what] = (counts[what] ?? 0) + 1;
}

/** A page that is arriving is given time. Any other must agree at the first look. */
async function check(progress: Progress): Promise<[Snapshot, Finding]> {
  const [{ seen, before }, deadline] = [progress, Date.now() + ARRIVAL_TIMEOUT_MS];
  for (;;) {
    // The history's entry for a sheet outlasts it by a moment.
    while (isLeavingSheet()) {
      if (Date.now() > deadline)
        throw new Error("A sheet has gone, but Back would still close it.");
      await pause(0);
    }
    const snapshot = takeSnapshot();
    const isArriving = snapshot.hash !== seen?.hash;
    try {
      if (document.getElementById("frame")) throw new Error("The loading frame is still there.");
      if (document.querySelector(".frame-note.loading")) throw new Awaited("It is still loading.");
      const finding = checkPage(snapshot);
      const [friend, isOver] = [friendToFire(snapshot), snapshot.result !== undefined];
      if (isArriving || (seen.friend !== undefined && seen.friend !== friend)) {
        checkCurtainIsDown(snapshot);
      }
      // A friend may have acted meanwhile.
      const { sight } = finding;
      if (before && sight?.of === before.of && (sight.acts ?? Infinity) <= (before.acts ?? 0)) {
        same("once the page is built anew", sight.look, before.look);
        count(progress, "check: the same after a reload or a language");
      }
      count(progress, `check: ${finding.kind}`);
      if (!isArriving && isOver && !seen.isOver) count(progress, `ended: ${pageOf(snapshot)}`);
      [progress.seen, progress.before] = [{ hash: snapshot.hash, isOver, friend }, undefined];
      return [snapshot, finding];
    } catch (fault) {
      if (!(isArriving || fault instanceof Awaited) || Date.now() > deadline) throw fault;
    }
    await pause(20);
  }
}

/** Stays near the others, and mostly plays. */
function chooseInCompany(meeting: Meeting, snapshot: Snapshot, random: Random): Step {
  const { page, code, rest } = addressOf(snapshot);
  // A distant game's address changes with its rules and its inviter's name.
  const isThere =
    snapshot.hash === meeting.hash ||
    (page === "friend" && secretOf(rest) === secretOf(meeting.hash.split("/")[3]));
  if (!isThere && random.chance(0.4)) return visit(meeting.hash, snapshot);
  if (isThere && page === "room" && !GAMES.includes(code) && random.chance(0.02)) {
    return visit(`${meeting.hash}/projector`, snapshot);
  }
  const hurrying = page === "room" && hurryAlong(snapshot, random);
  if (hurrying) return hurrying;
  // The terms are explored for longer.
  const isPlaying = random.chance(
    snapshot.buttons.some((it) => it.startsWith("Create")) ? 0.1 : 0.75,
  );
  const step = nextStep(snapshot, random, isPlaying, meeting.tips);
  return step.kind === "wait" ? nextStep(snapshot, random, false) : step;
}

/** First a tour that leaves no page out, then exploring and play by turns. */
function choose(progress: Progress, snapshot: Snapshot, random: Random, sight?: Sight): Step {
  if (progress.meeting) return chooseInCompany(progress.meeting, snapshot, random);
  if (sight && random.chance(0.02)) return RELOAD;
  const [stop, stay] = [
    Math.floor(progress.taken / STEPS_PER_TOURED_PAGE),
    progress.taken % STEPS_PER_TOURED_PAGE,
  ];
  const toured = addresses(snapshot, random)[stop];
  if (toured !== undefined)
    return stay === 0 ? visit(toured, snapshot) : nextStep(snapshot, random, stay > 2);
  // Little can happen on a page with no board.
  const isDull = Object.keys(snapshot.grids).length === 0 || snapshot.hash.startsWith("#/embed");
  if (isDull && random.chance(0.1)) {
    return visit(random.pick(addresses(snapshot, random)) ?? "", snapshot);
  }
  if (progress.exploringLeft-- > 0) return nextStep(snapshot, random, false);
  const isPlayable =
    (snapshot.headline ?? snapshot.lesson.part) !== undefined &&
    !/challenge|game|review|embed/.test(addressOf(snapshot).page);
  // These have no result to end a spell.
  if (/puzzles|course|analysis/.test(addressOf(snapshot).page)) progress.playingLeft -= 2;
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
      const [snapshot, { sight }] = await check(progress);
      if (progress.taken === steps) return { progress, sight };
      const random = new Random(progress.random);
      const [step, page] = [choose(progress, snapshot, random, sight), pageOf(snapshot)];
      progress.random = random.state;
      progress.lastSteps = [
        ...progress.lastSteps,
        `${++progress.taken}. ${page}: ${step.description}`,
      ].slice(-STEPS_REMEMBERED);
      count(progress, `step: ${step.kind}`);
      count(progress, `page: ${page}`);
      if (/is (thinking|aiming)/.test(snapshot.headline ?? ""))
        count(progress, "step: in a computer's turn");
      // Watching computers play is not worth a whole spell.
      if (step.kind === "wait") progress.playingLeft -= 3;
      const isTakingBack = step.kind === "click" && step.description.includes("Take back");
      const isRebuilding = step.kind === "reload" || step.kind === "language";
      if (isRebuilding) progress.before = sight;
      if (isRebuilding || isTakingBack || step.kind === "open") progress.seen = undefined;
      const realInput = await begin(step);
      if (realInput) return { progress, realInput };
      await redrawn();
    }
  } catch (fault) {
    return { progress, fault: String(fault) };
  }
}
