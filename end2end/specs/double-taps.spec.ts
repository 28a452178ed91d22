// The clock is held, and with it the events' times, so two taps are a pair on any machine.

import type { Locator, Page } from "@playwright/test";
import { FIRST_WINS, TALL_PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { box, preload } from "../support/probes";
import { battle, lineGame, linkTo, OTHER_FLEET } from "../support/records";
import { inProgress } from "../support/saves";
import { WATER } from "../support/sea-page";
import { DOUBLE_TAP_MS } from "../support/taps";

test.use({ reducedMotion: "no-preference" });

type Press = (page: Page, x: number, y: number) => Promise<void>;

const touch: Press = (page, x, y) => page.touchscreen.tap(x, y);
const singleClick: Press = (page, x, y) => page.mouse.click(x, y);

/** The first and the second press of each kind of pair. */
const PAIRS = {
  "a finger that slips": [touch, (page, x, y) => touch(page, x + 10, y)],
  "a double click that slips": [
    singleClick,
    async ({ mouse }, x, y) => {
      await mouse.move(x + 2, y);
      await mouse.down({ clickCount: 2 });
      await mouse.up({ clickCount: 2 });
    },
  ],
} satisfies Record<string, [Press, Press]>;

/** Presses `target`, and the same spot again once `next` has appeared. Then lets the pair lapse. */
async function doubleTap(
  target: Locator,
  next: Locator,
  [first, second]: [Press, Press] = PAIRS["a finger that slips"],
) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await box(target);
  await first(page, x + width / 2, y + height / 2);
  await page.clock.runFor(100);
  await expect(next).toBeVisible();
  await page.clock.runFor(100);
  await second(page, x + width / 2, y + height / 2);
  await page.clock.runFor(DOUBLE_TAP_MS);
}

test.describe("on a phone", () => {
  test.use(TALL_PHONE);

  test("taps that were made together are a pair, however late the second is handled", async ({
    game,
    page,
  }) => {
    await game.open("");
    const { x, y, width, height } = await box(page.locator(".game-tile").first());
    const [session, began] = [await page.context().newCDPSession(page), Date.now()];
    const spot = { x: x + width / 2, y: y + height / 2 };
    const tapAt = async (ms: number) => {
      const send = (type: "touchStart" | "touchEnd", touchPoints: (typeof spot)[]) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: (began + ms) / 1000,
        });
      await send("touchStart", [spot]);
      await send("touchEnd", []);
    };
    await tapAt(0);
    await expect(game.board.root).toBeVisible();
    await page.waitForTimeout(2 * DOUBLE_TAP_MS);
    await tapAt(200);
    await game.board.expect("x", "");
    await tapAt(Date.now() - began);
    await expect(game.board.showing("x")).toHaveCount(1);
  });

  const position = linkTo("game", lineGame("A1 B2", ["human", "clever"]));

  test("a double tap neither abandons the game in progress nor clears the one that it starts", async ({
    game,
    page,
  }) => {
    await preload(page, inProgress("tic-tac-toe", lineGame("C3")));
    await game.openWithClockHeld(position);
    await doubleTap(game.button("Play on from here"), game.button("Abandon it"));
    await expect(game.button("Abandon it")).toBeVisible();
    await doubleTap(game.button("Abandon it"), game.button("New Game"));
    await game.board.cell("B1").tap();
    await game.board.expect("x", "A1 B1");
  });

  test("a double tap on a fine grid aims and confirms", async ({ game }) => {
    await game.openWithClockHeld("gomoku");
    await doubleTap(game.board.cell("H8"), game.board.root.locator(".aimed"), [touch, touch]);
    await game.board.expect("x", "H8");
  });

  test("a button that stays as it was takes both taps", async ({ game }) => {
    await game.openWithClockHeld(linkTo("game", lineGame(FIRST_WINS)));
    await doubleTap(game.button("Previous move"), game.button("Previous move"));
    await expect(game.tokens).toHaveCount(3);
  });

  for (const [name, pair] of Object.entries(PAIRS)) {
    test(`the winning Fire salvo keeps its result on show after ${name}`, async ({ sea, page }) => {
      const shots = OTHER_FLEET.replace(" I10 J10", "");
      const game = battle(["human", "hopeless"], [shots, WATER], { turns: "salvo" });
      await preload(page, inProgress("battleship", game));
      await sea.openWithClockHeld("battleship");
      await sea.type("i10 j10 a1 a2 a3");
      await doubleTap(sea.button("Fire salvo"), sea.button("Play again"), pair);
      await sea.enemy.expect("sunk", OTHER_FLEET);
      await sea.button("Play again").click();
      await sea.enemy.expect("sunk", "");
    });
  }
});
