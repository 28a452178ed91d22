// A message appears by what caused it, once, and goes when it is no longer true.

import type { Locator } from "@playwright/test";
import { CLEVER, TALL_PHONE, WORKER } from "../support/game-page";
import { expect, test } from "../support/play";
import { box } from "../support/probes";
import { lineGame, linkTo } from "../support/records";
import { firstFormatBackup } from "../support/saves";
import { tap } from "../support/taps";

test.use(TALL_PHONE);

/** A quarter of the screen. */
const NEAR = TALL_PHONE.viewport.height / 4;

function scrollToMiddle(control: Locator): Promise<void> {
  return control.evaluate((element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
  });
}

async function expectOneNoticeInView(notice: Locator, words: string | RegExp) {
  await expect(notice).toContainText([words]);
  await expect(notice).toHaveCount(1);
  await expect(notice).toBeInViewport({ ratio: 0.99 });
}

async function expectNoticeBy(control: Locator, words: string | RegExp) {
  const notice = control.page().locator("[data-notice]");
  await expectOneNoticeInView(notice, words);
  const [a, b] = [await box(notice), await box(control)];
  const gap = Math.max(a.y - (b.y + b.height), b.y - (a.y + a.height));
  expect(gap, "pixels between the message and its control").toBeLessThan(NEAR);
}

test("a refused custom board is explained by its dropdowns", async ({ game }) => {
  await game.open("tic-tac-toe");
  await expect(game.field("Variant")).toBeHidden();
  await game.press("More");
  await game.unfold("Board and rules");
  await game.choose("Variant", "Custom");
  await scrollToMiddle(game.field("Line"));
  await game.choose("Line", "6");
  await expectNoticeBy(game.field("Line"), "does not fit");
});

test("the adviser's refusal is brought into view", async ({ sea }) => {
  await sea.open("course/computer/counting");
  await expect(sea.page.getByText(/layouts fit/)).toBeVisible();
  await scrollToMiddle(sea.enemy.root);
  for (const cell of ["A2", "B1"]) await tap(sea.enemy.cell(cell));
  await sea.choose("Mark the next cell as", "Hit");
  await tap(sea.enemy.cell("A1"));
  await expectOneNoticeInView(sea.notice, /contradict|no fleet|no layout/i);
});

test("a wrong file is refused by Import, at the foot of the screen", async ({ game }) => {
  await game.offerBackup(await firstFormatBackup());
  await game.press("Confirm import");
  await game.reload();
  await game.field("Import").evaluate((input) => {
    input.parentElement?.scrollIntoView({ block: "end", behavior: "instant" });
    scrollBy(0, 80);
  });
  await game.offerBackup("a shopping list");
  await expectNoticeBy(game.field("Import"), "not JSON");
});

test("a review that cannot be judged says so in view", async ({ game, context, allowError }) => {
  allowError(WORKER);
  await context.route(WORKER, (route) => route.abort());
  await game.open(linkTo("review", lineGame("A1 B2 C3")));
  await expectOneNoticeInView(game.notice, "The computer cannot start");
});

test("a countdown says that a ship in hand holds it", async ({ sea, page }) => {
  await sea.openWithClockHeld("battleship");
  await sea.choose("Player 2", "Human");
  await sea.choose("Player 1", CLEVER);
  await sea.press("Random fleet");
  await expect(sea.turn).toContainText("starts in 3");
  await tap(sea.own.showing("ship").first());
  await expect(sea.turn).toContainText(/held/i);
  await expect(sea.turn).toContainText("starts in 3");
  await page.keyboard.press("Escape");
  await expect(sea.turn).not.toContainText(/held/i);
});
