// The steps that use the browser's own input, so that whatever lies on top takes a click.

import type { Page } from "@playwright/test";
import type { RealInput, Target } from "./steps";

interface Point {
  x: number;
  y: number;
}

/** Scrolls the first into view. */
function centres(page: Page, ...targets: Target[]): Promise<(Point | undefined)[]> {
  return page.evaluate((targets) => {
    const found = targets.map(({ selector, index }) => document.querySelectorAll(selector)[index]);
    found[0]?.scrollIntoView({ block: "nearest", behavior: "instant" });
    return found.map((element) => {
      const box = element?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  }, targets);
}

async function swipe(page: Page, start: Point, end: Point): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

async function drag({ mouse }: Page, start: Point, end: Point): Promise<void> {
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
  await mouse.up();
}

export async function finish(page: Page, step: RealInput, hasTouch: boolean): Promise<void> {
  switch (step.kind) {
    case "press": {
      const [at] = await centres(page, step.target);
      if (!at) break;
      if (!hasTouch) await page.mouse.click(at.x, at.y, { clickCount: step.count });
      else for (let tap = 0; tap < step.count; tap++) await page.touchscreen.tap(at.x, at.y);
      break;
    }
    case "drag": {
      const [start, end] = await centres(page, step.from, step.to);
      if (start && end) await (hasTouch ? swipe : drag)(page, start, end);
      break;
    }
    case "key":
      await page.keyboard.press(step.key);
      break;
    case "open":
      await page.goto(step.address);
      break;
    case "reload":
      await page.reload();
  }
}
