// When the browser has no room, or may throw saves away.

import type { Page } from "@playwright/test";
import { GamePage } from "../support/game-page";
import { expect, test } from "../support/play";
import { fillStorage, freeStorage, preload, storage } from "../support/probes";
import { lineGame } from "../support/records";
import { inProgress } from "../support/saves";

const FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
const DAMAGED = "not even JSON";

/** Gives a function that says how often the page has asked for persistent storage. */
async function countPersistRequests(page: Page): Promise<() => Promise<unknown>> {
  await page.addInitScript(() => {
    let requests = 0;
    StorageManager.prototype.persisted = () => Promise.resolve(false);
    StorageManager.prototype.persist = () => Promise.resolve(++requests > 0);
    Object.defineProperty(window, "persistRequests", { get: () => requests });
  });
  return () => page.evaluate(() => Reflect.get(window, "persistRequests") as unknown);
}

test.describe("with storage full", () => {
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install();
    await game.open("tic-tac-toe");
    await fillStorage(page);
  });

  test("an import is refused, and the game here stays", async ({ game, page }) => {
    const [table = ""] = Object.values(inProgress("tic-tac-toe", lineGame("B2"), { id: 2 }));
    await game.board.click("A1");
    await game.press("Dismiss");
    await game.offerBackup(
      `{"format": "quadrille-backup", "version": 1, "saved": {"tic-tac-toe": ${table}}}`,
    );
    await page.getByLabel("Take the file’s").check();
    await game.press("Confirm import");
    await expect(game.notice).toContainText("nothing was imported");
    await game.open("tic-tac-toe");
    await game.board.expect("x", "A1");
  });

  test("an unsaved move is written once there is room, and the bar goes", async ({
    game,
    page,
    context,
  }) => {
    await game.board.click("A1");
    await expect(game.notice).toContainText("storage is full");
    await freeStorage(page);
    await page.clock.runFor(2500);
    expect(await storage(page)).not.toEqual({});
    await expect(game.notice).toHaveCount(0);
    const other = await new GamePage(await context.newPage()).open("tic-tac-toe");
    await other.board.expect("x", "A1");
  });
});

test("persistent storage is asked for once there is something to keep", async ({ game, page }) => {
  const requests = await countPersistRequests(page);
  await game.open("tic-tac-toe");
  expect(await requests()).toBe(0);
  await game.board.click("A1");
  await expect.poll(requests).toBe(1);
});

test.describe("in Firefox, which would prompt", () => {
  test.use({ userAgent: FIREFOX });

  test("persistent storage is not asked for", async ({ game, page }) => {
    const requests = await countPersistRequests(page);
    await game.open("tic-tac-toe");
    await game.board.click("A1 B2");
    await game.board.expect("o", "B2");
    expect(await requests()).toBe(0);
  });
});

test("set-aside data can be exported or downloaded, and is deleted only on consent", async ({
  game,
  page,
}) => {
  await preload(page, { "quadrille:results": DAMAGED });
  await game.open("statistics");
  await game.press("Dismiss");
  await expect(page.locator("section", { has: game.button("Export") })).toContainText("seven days");
  expect(JSON.parse(await game.download("Export"))).toMatchObject({
    set_aside: [{ name: "results", text: DAMAGED }],
  });
  expect(await game.download("Download set-aside data")).toContain(DAMAGED);
  await game.press("Delete set-aside data");
  expect(Object.values(await storage(page))).toContain(DAMAGED);
  await game.press("Yes, delete");
  await expect(game.button("Download set-aside data")).toHaveCount(0);
  expect(Object.values(await storage(page))).not.toContain(DAMAGED);
});
