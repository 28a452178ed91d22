import type { Page } from "@playwright/test";
import { Random } from "../monkey/random";
import { PHONE } from "../support/game-page";
import { table } from "../support/saves";
import { meanAndError, ms, percentile, report } from "./figures";
import { READY, type Lab } from "./lab";

/** The Event Timing API leaves out whatever is quicker, so such a tap is counted as this. */
const SHORTEST_REPORTED = 16;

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
async function freeCell(
  page: Page,
  chance: number,
): Promise<{ x: number; y: number; cell: string }> {
  const found = await page.waitForFunction(
    ({ ready, chance }) => {
      const find = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      const press = (name: string) =>
        find("button")
          .find((it) => it.textContent === name)
          ?.click();
      const grid = `${ready}:not([aria-label="Your waters"])`;
      const free = find(`${grid} [data-state=""]`);
      if (free.length === 0 || find(".own-grid-large").length > 0) {
        (free.length > 0 ? ["To battle"] : ["Play again", "Random fleet"]).forEach(press);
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
async function timeMove(page: Page, chance: number): Promise<Tap> {
  const { x, y, cell } = await freeCell(page, chance);
  const drawn = `[role=grid]:not([aria-label="Your waters"]) [data-cell="${cell}"] svg`;
  for (let taps = 0; taps < 2; taps++) {
    const tap = await timeTap(page, x, y);
    if (await page.evaluate((selector) => document.querySelector(selector) !== null, drawn))
      return tap;
  }
  throw new Error(`Two taps on ${cell} made no move.`);
}

async function slowedTaps(page: Page, count: number, tap: () => Promise<Tap>): Promise<Tap[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const taps: Tap[] = [];
  while (taps.length < count) taps.push(await tap());
  await page.close();
  return taps;
}

const slowest = (taps: Tap[]) =>
  percentile(
    taps.map((tap) => tap.painted),
    95,
  );

function figures(taps: Tap[]): string {
  return [
    `95th percentile ${ms(slowest(taps))}`,
    `mean ${meanAndError(taps.map((tap) => tap.painted))} ms`,
    `in handlers ${meanAndError(taps.map((tap) => tap.handled))} ms`,
  ].join(", ");
}

export async function measureTaps(lab: Lab): Promise<void> {
  const [random, count] = [new Random(1), lab.samples(60)];
  const device = { options: PHONE, probe: watchEvents };
  const barePage = await lab.newDevice(device);
  await barePage.goto(new URL("bare.html", import.meta.url).href);
  const bare = await slowedTaps(barePage, count, () => timeTap(barePage, 100, 100));
  report(`a bare page, ${count} taps`, figures(bare));
  for (const game of ["tic-tac-toe", "battleship", "gomoku"]) {
    const page = await lab.visit(game, {
      ...device,
      storage: table(game, game, ["human", "clever"]),
    });
    const taps = await slowedTaps(page, count, () => timeMove(page, random.fraction()));
    report(`${game}, ${count} moves`, figures(taps), slowest(taps) <= 2 * slowest(bare));
  }
}
