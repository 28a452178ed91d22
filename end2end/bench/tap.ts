import type { Page } from "@playwright/test";
import { Random } from "../monkey/random";
import { PHONE } from "../support/game-page";
import { table } from "../support/saves";
import { meanAndError, ms, percentile, report } from "./figures";
import { READY, type Lab } from "./lab";

/** The Event Timing API leaves out whatever is quicker, so such a tap is counted as this. */
const SHORTEST_REPORTED = 16;

/** The most that a median tap should take, as a multiple of the frozen copy's. */
const AIM = 1.2;

interface Place {
  x: number;
  y: number;
  cell: string;
}

const played = (cell: string) =>
  `[role=grid]:not([aria-label="Your waters"]) [data-cell="${cell}"]`;

interface Tap {
  /** From the finger's event to the next frame on the screen, in steps of 8 ms. */
  painted: number;
  /** The part of that spent in the app's handlers. */
  handled: number;
}

function watchEvents(): void {
  const events: PerformanceEntry[] = [];
  const options = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((list) => events.push(...list.getEntries())).observe(options);
  Object.assign(window, { events });
}

/** Waits for the person's turn, and says where a free cell is. Starts a new game if need be. */
async function freeCell(page: Page, chance: number): Promise<Place> {
  const found = await page.waitForFunction(
    ({ ready, chance }) => {
      const find = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      const press = (name: string) =>
        find("button")
          .find((it) => it.textContent === name)
          ?.click();
      const grid = `${ready}:not([aria-label="Your waters"])`;
      const free = find(`${grid} [data-state=""]`);
      if (free.length === 0) {
        ["Play again", "Random fleet"].forEach(press);
        return undefined;
      }
      const cell = free[Math.floor(chance * free.length)];
      cell?.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = cell?.getBoundingClientRect();
      const name = cell?.dataset.cell ?? "";
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, cell: name };
    },
    { ready: READY, chance },
    { polling: 100 },
  );
  const place = await found.jsonValue();
  if (!place) throw new Error("There is no free cell.");
  return place;
}

async function timeTap(page: Page, x: number, y: number): Promise<Tap> {
  // A person takes this long at least to answer, and the computer's move is drawn meanwhile.
  await page.waitForTimeout(250);
  const since = await page.evaluate(() => performance.now());
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(350);
  return page.evaluate(
    ({ since, least }) => {
      const all = Reflect.get(window, "events") as PerformanceEventTiming[];
      const events = all.filter(({ startTime }) => startTime >= since);
      const handling = events.map((event) => event.processingEnd - event.processingStart);
      return {
        painted: Math.max(least, ...events.map(({ duration }) => duration)),
        handled: handling.reduce((sum, time) => sum + time, 0),
      };
    },
    { since, least: SHORTEST_REPORTED },
  );
}

/** On a crowded board a first tap only aims, and the second is the one that counts. */
async function timeMove(page: Page, { x, y, cell }: Place): Promise<Tap> {
  for (let taps = 0; taps < 2; taps++) {
    const tap = await timeTap(page, x, y);
    if ((await page.locator(`${played(cell)} svg`).count()) > 0) return tap;
  }
  throw new Error(`Two taps on ${cell} made no move.`);
}

/** The page as it stands, with its styles and without its scripts. */
function frozenCopy(): string {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  for (const code of copy.querySelectorAll("script, link[rel$=preload]")) code.remove();
  return `<!doctype html>${copy.outerHTML}`;
}

/** Has a frozen page draw a move as the app drew it, which is the least that any page could do. */
function drawOnTap({ target, drawn }: { target: string; drawn: string }): void {
  const cell = document.querySelector(target);
  const model = new DOMParser().parseFromString(drawn, "text/html").querySelector("[data-cell]");
  if (!cell || !model) throw new Error(`The frozen copy has no ${target}.`);
  const latest = cell.closest("[role=grid]")?.querySelector<HTMLElement>("[data-state~=last]");
  cell.scrollIntoView({ block: "nearest", behavior: "instant" });
  cell.addEventListener("click", () => {
    if (latest) latest.dataset.state = latest.dataset.state?.replace("last", "");
    for (const { name, value } of model.attributes) cell.setAttribute(name, value);
    cell.replaceChildren(...model.childNodes);
  });
}

/** Notes how the app first draws a move, before any reply takes its highlight away. */
function noteDrawing(target: string): void {
  const cell = document.querySelector(target);
  const observer = new MutationObserver(() => {
    if (!cell?.querySelector("svg")) return;
    Object.assign(window, { drawn: cell.outerHTML });
    observer.disconnect();
  });
  if (cell) observer.observe(cell, { childList: true });
}

/** One move in the app, and then the same move in a copy of the page as it stood before. */
async function timePair(app: Page, frozen: Page, chance: number): Promise<[Tap, Tap]> {
  const place = await freeCell(app, chance);
  const [target, body] = [played(place.cell), await app.evaluate(frozenCopy)];
  await app.evaluate(noteDrawing, target);
  const inApp = await timeMove(app, place);
  const drawn = await app.evaluate(() => Reflect.get(window, "drawn") as string);
  // The computer's thinking would take the processor from the copy.
  await app.locator(`${READY}, [data-result]`).first().waitFor();

  const address = new URL("frozen.html", app.url()).href;
  await frozen.route(address, (route) => route.fulfill({ contentType: "text/html", body }), {
    times: 1,
  });
  await frozen.goto(address);
  await frozen.evaluate(drawOnTap, { target, drawn });
  await frozen.evaluate(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) animation.cancel();
  });
  const box = await frozen.locator(target).boundingBox();
  if (!box) throw new Error(`The frozen copy does not show ${place.cell}.`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return [inApp, await timeMove(frozen, { ...place, x, y })];
}

async function slowed(page: Page): Promise<Page> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

const paints = (taps: Tap[]) => taps.map((tap) => tap.painted);

function figures(taps: Tap[]): string {
  return [
    `median ${ms(percentile(paints(taps), 50))}`,
    `95th percentile ${ms(percentile(paints(taps), 95))}`,
    `mean ${meanAndError(paints(taps))} ms`,
    `in handlers ${meanAndError(taps.map((tap) => tap.handled))} ms`,
  ].join(", ");
}

function reportPairs(game: string, pairs: [Tap, Tap][]): void {
  const [inApp, frozen] = [pairs.map(([tap]) => tap), pairs.map(([, tap]) => tap)];
  const ratio = percentile(paints(inApp), 50) / percentile(paints(frozen), 50);
  const extra = meanAndError(pairs.map(([own, floor]) => own.painted - floor.painted));
  report(`${game}, ${pairs.length} moves`, figures(inApp));
  report("  its frozen copy", figures(frozen));
  report("  against the copy", `median ${ratio.toFixed(2)} times, ${extra} ms more`, ratio <= AIM);
}

export async function measureTaps(lab: Lab): Promise<void> {
  const [random, count] = [new Random(1), lab.samples(60)];
  const device = { options: PHONE, probe: watchEvents };
  const [bare, taps] = [await slowed(await lab.newDevice(device)), [] as Tap[]];
  await bare.goto(new URL("bare.html", import.meta.url).href);
  while (taps.length < count) taps.push(await timeTap(bare, 100, 100));
  await bare.close();
  report(`a bare page, ${count} taps`, figures(taps));
  for (const game of ["tic-tac-toe", "battleship", "gomoku"]) {
    const storage = table(game, game, ["human", "clever"]);
    const app = await slowed(await lab.visit(game, { ...device, storage }));
    const [frozen, pairs] = [await slowed(await lab.newDevice(device)), [] as [Tap, Tap][]];
    while (pairs.length < count) pairs.push(await timePair(app, frozen, random.fraction()));
    await Promise.all([app.close(), frozen.close()]);
    reportPairs(game, pairs);
  }
}
