// From a tap on one device to the painted move on the other, through a relay on loopback.

import type { Page } from "@playwright/test";
import { Relay } from "../support/relays";
import { meanAndError, ms, percentile, report } from "./figures";
import { READY, type Lab } from "./lab";

const TARGET_MS = 150;

export async function measureDistant(lab: Lab): Promise<void> {
  const relay = await (await Relay.reserve()).start();
  lab.host.relays = [relay.address];
  try {
    for (const game of ["tic-tac-toe", "gomoku"]) {
      const times = await timeMoves(lab, game, lab.samples(120));
      const [median, slow] = [percentile(times, 50), percentile(times, 95)];
      const figures = `median ${ms(median)}, 95th ${ms(slow)}, mean ${meanAndError(times)} ms`;
      report(`${game}, ${times.length} moves`, figures, median <= TARGET_MS);
    }
  } finally {
    lab.host.relays = [];
    await relay.stop();
  }
}

async function timeMoves(lab: Lab, game: string, count: number): Promise<number[]> {
  const [inviter, guest] = [await lab.newDevice({}), await lab.newDevice({})];
  await inviter.goto(lab.address(`invite/${game}`));
  await inviter.getByRole("button", { name: "Create link" }).click();
  await guest.goto(await inviter.getByLabel("Invitation link", { exact: true }).inputValue());
  await guest.getByRole("button", { name: "Join" }).click();
  await inviter.locator(".invitation").waitFor({ state: "detached" });

  const times: number[] = [];
  while (times.length < count) {
    if (await inviter.locator("[data-result]").isVisible()) await rematch([inviter, guest]);
    const isInviters = await inviter.locator(READY).isVisible();
    times.push(await (isInviters ? timeMove(inviter, guest) : timeMove(guest, inviter)));
    // A person would not reply before the last move's strokes were drawn.
    await inviter.waitForTimeout(400);
  }
  await Promise.all([inviter.close(), guest.close()]);
  return times;
}

async function rematch(pages: Page[]): Promise<void> {
  for (const page of pages) await page.getByRole("button", { name: "Rematch" }).click();
  for (const page of pages) await page.locator("[data-result]").waitFor({ state: "detached" });
}

/** Both devices read this machine's one clock. */
async function timeMove(mover: Page, friend: Page): Promise<number> {
  const free = await mover.locator(`${READY} [data-state=""]`).all();
  const cell = free[Math.floor(Math.random() * free.length)];
  if (!cell) throw new Error("The player to move has no free cell.");
  const selector = `[data-cell=${(await cell.getAttribute("data-cell")) ?? ""}]`;
  const painted = await friend.evaluateHandle((selector) => {
    const at = new Promise<number>((resolve) => {
      const afterPaint = () =>
        setTimeout(() => {
          resolve(Date.now());
        });
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(afterPaint);
      });
      observer.observe(document.querySelector(selector) ?? document, {
        attributeFilter: ["data-state"],
      });
    });
    return { at };
  }, selector);
  const tapped = await cell.evaluate((element: HTMLElement) => {
    const now = Date.now();
    element.click();
    return now;
  });
  return (await painted.evaluate(({ at }) => at)) - tapped;
}
