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
      if (free.length === 0 || find(".facing-home").length > 0) {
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

/** Gives nothing if the tap only aimed, as a first one does on a crowded board. */
async function tap(page: Page, x: number, y: number, cell: string): Promise<Tap | undefined> {
  const since = await page.evaluate(() => performance.now());
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(350);
  return page.evaluate(
    ({ since, cell, least }) => {
      const drawn = `[role=grid]:not([aria-label="Your waters"]) [data-cell="${cell}"] svg`;
      if (!document.querySelector(drawn)) return undefined;
      const all = Reflect.get(window, "events") as PerformanceEventTiming[];
      const events = all.filter(({ startTime }) => startTime >= since);
      const handling = events.map((event) => event.processingEnd - event.processingStart);
      return {
        painted: Math.max(least, ...events.map(({ duration }) => duration)),
        handled: handling.reduce((sum, time) => sum + time, 0),
      };
    },
    { since, cell, least: SHORTEST_REPORTED },
  );
}

export async function measureTaps(lab: Lab): Promise<void> {
  const random = new Random(1);
  for (const game of ["tic-tac-toe", "battleship", "gomoku"]) {
    const storage = table(game, game, ["human", "clever"]);
    const page = await lab.visit(game, { options: PHONE, storage, probe: watchEvents });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const taps: Tap[] = [];
    while (taps.length < lab.samples(60)) {
      const { x, y, cell } = await freeCell(page, random.fraction());
      // A person takes this long at least to answer, and the computer's move is drawn meanwhile.
      await page.waitForTimeout(250);
      const move = (await tap(page, x, y, cell)) ?? (await tap(page, x, y, cell));
      if (!move) throw new Error(`Two taps on ${cell} made no move in ${game}.`);
      taps.push(move);
    }
    await page.close();
    const painted = taps.map((one) => one.painted);
    const figures = [
      `95th percentile ${ms(percentile(painted, 95))}`,
      `mean ${meanAndError(painted)} ms`,
      `in handlers ${meanAndError(taps.map((one) => one.handled))} ms`,
      `first ${ms(painted[0] ?? NaN)}`,
    ];
    report(`${game}, ${taps.length} moves`, figures.join(", "), percentile(painted, 95) <= 50);
  }
}
