// From a real build of the last release to this one. See scripts/check upgrade.

import { readFile } from "node:fs/promises";
import { alternate, expect, Friend, test, type Pair } from "../support/distant";
import { FIRST_WINS, HOPELESS } from "../support/game-page";
import { awaitTurn, FORK, solveByHints } from "../support/puzzles";
import { allButLast, battle, hunt, linkTo, OTHER_FLEET } from "../support/records";
import { inProgress } from "../support/saves";
import { FLEET, WATER } from "../support/sea-page";
import { dist, oldDist, subPath } from "../support/settings";

test.use({ serviceWorkers: "allow", actionTimeout: 30_000 });
test.setTimeout(900_000);

const COUNTERS = /^Player [12] (moves|score)$/;

/** The marks on every grid of a page, and its counters. */
async function screenOf({ page }: Friend): Promise<string[]> {
  const marks = await page.locator('[data-cell]:not([data-state=""])').evaluateAll((cells) =>
    cells.map((cell) => {
      const grid = cell.closest("[role=grid]")?.ariaLabel;
      return [grid, cell.dataset.cell, cell.dataset.state].join(" ");
    }),
  );
  const counters = await page
    .getByLabel(COUNTERS)
    .evaluateAll((all) =>
      all.map((counter) => `${counter.ariaLabel ?? ""} ${counter.textContent.trim()}`),
    );
  return [...marks, ...counters].sort();
}

/** What the player left at each address. */
class Screens {
  private readonly left = new Map<string, string[]>();

  async note(address: string, player: Friend): Promise<void> {
    const screen = await screenOf(player);
    expect(screen, address).not.toEqual([]);
    this.left.set(address, screen);
  }

  /** Opens an address, plays there, and notes the outcome. */
  async play(player: Friend, address: string, moves: () => Promise<unknown>): Promise<void> {
    await player.open(address);
    await moves();
    await this.note(address, player);
  }

  async expectAllIn(player: Friend): Promise<void> {
    for (const [address, screen] of this.left) {
      await player.open(address);
      await expect.poll(() => screenOf(player), { message: address }).toEqual(screen);
      await expect(player.notice, address).toHaveCount(0);
    }
  }
}

interface Backup {
  saved: Record<string, { data: { recent?: { id: number }[]; games?: { id: number }[] } }>;
  set_aside: unknown[];
}

/** What a backup holds that no board shows, in a form that both releases share. */
async function recordsOf(player: Friend) {
  await player.open("statistics");
  // The releases write one puzzle in different codes, and either may leave out a null.
  const shared = (key: string, value: unknown) =>
    key === "puzzle" ? undefined : (value ?? undefined);
  const { saved, set_aside } = JSON.parse(await player.download("Export"), shared) as Backup;
  const ids = (name: string, list: "recent" | "games") =>
    [name, `${name}.2`].flatMap((key) => saved[key]?.data[list] ?? []).map(({ id }) => id);
  const kept = ["settings", "profile", "puzzles", "daily-puzzles"];
  return {
    results: ids("results", "recent").sort(),
    memory: ids("memory", "games"),
    parts: Object.fromEntries(kept.map((name) => [name, saved[name]?.data ?? "missing"])),
    set_aside,
  };
}

async function playEveryKindOfGame(ann: Friend, screens: Screens): Promise<void> {
  const play = (address: string, moves: () => Promise<unknown>) =>
    screens.play(ann, address, moves);
  const winAndStartAgain = async (winning: string, next: string) => {
    await ann.board.click(winning);
    await expect(ann.result).toBeVisible();
    await ann.press("New Game");
    await ann.board.click(next);
  };
  await play("battleship", async () => {
    await ann.enemy.click("J10");
    await expect(ann.result).toBeVisible();
    await ann.press("New Game");
    await ann.placeFleet();
    await ann.exchange("E5");
  });
  await play("tic-tac-toe", () => winAndStartAgain(FIRST_WINS, "A1 B2"));
  await play("four-in-a-row", () => winAndStartAgain("A6 B6 A5 B5 A4 B4 A3", "D6 D5"));
  await ann.field("Player 1 name").fill("Ann");
  await play("dots-and-boxes", () => ann.board.click("B1 A2 C2 B3"));
  for (const game of ["gomoku", "ultimate"]) {
    await play(game, async () => {
      await ann.choose("Player 2", HOPELESS);
      await ann.board.click("E5");
      await ann.expectCounters("moves", 1, 1);
    });
  }
  await play("daily", () => ann.enemy.click("A1 E5"));
  await play("challenge", () => ann.placeFleet());
  await play(linkTo("hunt", hunt(OTHER_FLEET)), () => ann.enemy.click("A1 F2"));
  await ann.open("puzzles/tic-tac-toe");
  await solveByHints(ann);
  await play("puzzles/daily", () => solveByHints(ann));
  await play(FORK, async () => {
    await ann.move("A2");
    await expect(ann.tokens).toHaveCount(6);
    await awaitTurn(ann);
  });
  await play("analysis", async () => {
    await ann.board.click("H8 I9 J10");
    await ann.press("Previous move");
    await ann.board.click("G7");
  });
  await ann.open("learn");
  await ann.enemy.click("A2 B1");
}

async function keepOffline(player: Friend): Promise<void> {
  await player.open("");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Gives the game's address. In the old release a guest joins by opening the link. */
async function invite([inviter, guest]: Pair, game: string): Promise<string> {
  await inviter.open(`invite/${game}`);
  await inviter.press("Create link");
  const link = await inviter.field("Invitation link").inputValue();
  await guest.open(link);
  await expect(inviter.field("Invitation link")).toBeHidden();
  return link;
}

async function pressUpdate(player: Friend): Promise<void> {
  await player.setHidden(false);
  await Promise.all([player.page.waitForEvent("load"), player.press("Update")]);
  await expectNewRelease(player);
}

async function expectNewRelease({ page }: Friend): Promise<void> {
  const version = /data-version="(\w+)"/.exec(await readFile(`${dist}/index.html`, "utf8"))?.[1];
  await expect(page.locator(`script[data-version="${version ?? ""}"]`)).toBeAttached();
  await expect(page.locator("#frame")).toHaveCount(0);
}

test("nothing is lost in an upgrade", async ({ host, addRelay, newDevice, allowError }) => {
  host.folders[subPath] = oldDist ?? "";
  await addRelay();
  // Her browser asks for German, so the English labels show that her own choice is kept.
  const ann = await newDevice({ locale: "de" });
  let bob = await newDevice();
  const screens = new Screens();

  await test.step("play every kind of game in the old release", async () => {
    await keepOffline(ann);
    const nearlyWon = battle(["human", "clever"], [allButLast(OTHER_FLEET), allButLast(WATER)]);
    await ann.restore(inProgress("battleship", nearlyWon));
    await ann.page.locator(".language-switch select").selectOption("en");
    await ann.press("Dark theme");
    await ann.press("Mute");
    await playEveryKindOfGame(ann, screens);
  });

  const [lines, sea] = await test.step("start two distant games", async () => {
    await keepOffline(bob);
    const lines = await invite([ann, bob], "tic-tac-toe");
    await alternate([ann, bob], "A1 A2");
    await ann.board.expect("o", "A2");
    await screens.note(lines, ann);
    const sea = await invite([ann, bob], "battleship");
    await Promise.all([ann.hideFleet(), bob.hideFleet()]);
    await ann.move("A1", ann.enemy);
    await ann.enemy.expect("hit", "A1");
    await screens.note(sea, ann);
    return [lines, sea];
  });

  const records = await recordsOf(ann);
  expect([records.results.length, records.memory.length]).toEqual([3, 1]);
  expect(Object.values(records.parts)).not.toContain("missing");
  const oldTab = await new Friend(await ann.page.context().newPage()).open("");

  await test.step("update one tab", async () => {
    host.folders[subPath] = dist;
    await pressUpdate(ann);
    await screens.expectAllIn(ann);
    expect(await recordsOf(ann)).toMatchObject(records);
    // The adviser, which the old release has under Learn.
    await ann.open("course/computer/counting");
    await ann.enemy.expect("miss", "A2 B1");
  });

  await test.step("a move in the old tab is kept, while its save is unconverted", async () => {
    await screens.play(oldTab, "tic-tac-toe", () => oldTab.board.click("C1"));
    await ann.open("tic-tac-toe");
    await ann.board.expect("x", "A1 C1");
  });

  await test.step("the old tab spoils no save that is converted", async () => {
    await screens.play(ann, "four-in-a-row", () => ann.board.click("D4"));
    await screens.play(ann, "daily", () => ann.enemy.click("J10"));
    await screens.play(ann, "analysis", () => ann.board.click("F6"));
    await screens.play(ann, FORK, () => solveByHints(ann));
    await ann.open("");
    // The old tab has read this one before, and says that it can save it no more.
    await oldTab.open("four-in-a-row");
    await expect(oldTab.notice).toContainText("A newer version is open in another tab");
    await oldTab.board.click("G6");
    // These it first meets as newer, and sets aside.
    for (const address of ["daily", "analysis", FORK]) {
      await oldTab.open(address);
      await expect(oldTab.notice, address).toContainText("is from a newer version");
      await oldTab.press("Dismiss");
    }
    await screens.expectAllIn(ann);
  });

  await test.step("distant moves from the old release reach the new", async () => {
    await oldTab.open(lines);
    await bob.open(lines);
    await alternate([oldTab, bob], "B1 B2");
    await oldTab.board.expect("o", "A2 B2");
    await pressUpdate(oldTab);
    await oldTab.board.expect("o", "A2 B2");
    await oldTab.page.close();
    await bob.open(sea);
    await bob.move("J1", bob.enemy);
  });

  await test.step("the friend gets the new release by closing the site", async () => {
    await bob.setHidden(false);
    await expect(bob.button("Update")).toBeVisible();
    const device = bob.page.context();
    await expect(async () => {
      await bob.page.close();
      bob = await new Friend(await device.newPage()).open(lines);
      await expectNewRelease(bob);
    }).toPass();
  });

  await test.step("play the distant games to their end", async () => {
    await screens.play(ann, lines, async () => {
      await ann.move("C1");
      for (const { result } of [ann, bob]) {
        await expect(result).toHaveAttribute("data-result", "player-1");
      }
    });
    await bob.open(sea);
    await screens.play(ann, sea, async () => {
      const misses = WATER.split(" ");
      for (const [index, cell] of [...FLEET.split(" ").entries()].slice(1)) {
        await ann.move(cell, ann.enemy);
        if (index < 16) await bob.move(misses[index] ?? "", bob.enemy);
      }
      for (const { result } of [ann, bob]) {
        await expect(result).toHaveAttribute("data-result", "player-1");
        await expect(result).not.toContainText("Unverified");
      }
    });
  });

  await test.step("everything is there offline", async () => {
    allowError(/relays\.json/);
    await host.close();
    await ann.reload();
    await screens.expectAllIn(ann);
    await expect(ann.page.locator("html")).toHaveAttribute("data-theme", "dark");
    const { results, set_aside } = await recordsOf(ann);
    expect(results).toEqual(expect.arrayContaining(records.results));
    expect([results.length, set_aside]).toEqual([5, []]);
    expect(await ann.page.evaluate(() => caches.keys())).toHaveLength(1);
  });
});
