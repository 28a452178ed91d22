// The page drops the second tap of a double tap, so a test that means two taps must not make one.

import type { Locator, Page } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";

/** A little over the time and the distance within which two taps are a double tap. */
export const DOUBLE_TAP_MS = 470;
const DOUBLE_TAP_PX = 30;

const lastTaps = new WeakMap<Page, { x: number; y: number; time: number }>();

function measure(target: Locator) {
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** Waits first, if the last tap was near and recent. A held clock must be moved on by the test. */
export async function tap(target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const [{ x, y }, last] = [await measure(target), lastTaps.get(target.page())];
  if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX) {
    await sleep(Math.max(0, last.time + DOUBLE_TAP_MS - Date.now()));
  }
  await target.tap();
  lastTaps.set(target.page(), { x, y, time: Date.now() });
}
