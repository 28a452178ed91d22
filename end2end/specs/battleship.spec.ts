import { CLEVER, HOPELESS, PHONE, TALL_PHONE, VIEW } from "../support/game-page";
import { expect, test } from "../support/play";
import { box, hurry, listen, preload } from "../support/probes";
import { battle, PEOPLE } from "../support/records";
import { inProgress } from "../support/saves";
import { FLEET, WATER } from "../support/sea-page";
import { tap } from "../support/taps";

test.use({ reducedMotion: "no-preference" });

test.beforeEach(({ page }) => hurry(page));

test.describe("placing", () => {
  test.beforeEach(({ sea }) => sea.open("battleship"));

  test("ships differ from the water and from each other", async ({ sea, page }) => {
    await sea.press("Random fleet");
    const paints = await page
      .locator(".own .sheet .hull")
      .evaluateAll((hulls) => hulls.map((hull) => getComputedStyle(hull).fill));
    const water = await page
      .locator(".own .sea")
      .evaluate((grid) => getComputedStyle(grid).backgroundColor);
    expect(new Set([...paints, water]).size).toBe(6);
  });

  test("R turns a ship that is being dragged, and shifts it inward", async ({ sea, page }) => {
    for (const [drop, cells] of [
      ["C3", "C3 C4 C5 C6 C7"],
      ["C9", "C6 C7 C8 C9 C10"],
    ] as const) {
      await sea.place("Carrier", "A10");
      await sea.own.cell("A10").hover();
      await page.mouse.down();
      await sea.own.cell(drop).hover();
      await page.keyboard.press("r");
      await page.mouse.up();
      await sea.own.expect("ship", cells);
      await sea.press("Clear fleet");
    }
  });

  test("ships can be dragged from the list and about the grid, but not placed twice", async ({
    sea,
  }) => {
    await sea.ship("Cruiser").dragTo(sea.own.cell("B2"));
    await sea.own.expect("ship", "B2 C2 D2");
    await sea.own.cell("C2").dragTo(sea.own.cell("F6"));
    await sea.own.expect("ship", "E6 F6 G6");
    await sea.ship("Cruiser").dragTo(sea.own.cell("A1"));
    await expect(sea.notice).toContainText("already placed");
    await sea.own.expect("ship", "E6 F6 G6");
  });
});

test.describe("fighting", () => {
  test("a whole game ends with a winner and the fleet revealed, and another can follow", async ({
    sea,
  }) => {
    await sea.open("battleship");
    await sea.placeFleet();
    await sea.playOut(sea.enemy);
    await expect(sea.enemy.showing("ship", "sunk")).toHaveCount(17);
    const hasWon = (await sea.result.getAttribute("data-result")) === "player-1";
    await expect((hasWon ? sea.enemy : sea.own).showing("sunk")).toHaveCount(17);
    await sea.press("Play again");
    await sea.expectCounters("score", Number(hasWon), Number(!hasWon));
    await sea.own.expect("ship", "");
    await sea.choose("Player 2", HOPELESS);
    await sea.press("Reset Game");
    await expect(sea.field("Player 2")).toHaveValue(CLEVER);
    await sea.expectCounters("score", 0, 0);
    await sea.press("Last fleet");
    await sea.own.expect("ship", FLEET);
    await sea.exchange("A1");
  });

  test("a sunk ship is named, outlined and struck off, and each result has its sound", async ({
    sea,
    page,
  }) => {
    const heard = await listen(page);
    await preload(page, inProgress("battleship", battle(PEOPLE, ["A1", "J2"])));
    await sea.open("battleship");
    await sea.press("I am Player 1");
    const sounds = [];
    for (const [cell, next] of [
      ["I10", 2],
      ["J1", 1],
      ["J10", 2],
    ] as const) {
      await heard();
      await sea.enemy.click(cell);
      sounds.push(await heard());
      await sea.press(`I am Player ${next}`);
    }
    expect(new Set(["", ...sounds]).size).toBe(4);
    await sea.own.expect("sunk", "I10 J10");
    await expect(page.locator(".own .latest-shot")).toHaveText("Player 1: J10 sank the Destroyer");
    await expect(page.locator(".own .ship.sunk")).toHaveCount(1);
    await expect(page.getByRole("list", { name: "Your fleet" }).locator("li.sunk")).toContainText(
      "Destroyer",
    );
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a random fleet makes the enemy's grid large, and the next tap fires", async ({ sea }) => {
    await sea.open("battleship");
    const ratio = async () => (await box(sea.own.root)).width / (await box(sea.enemy.root)).width;
    await tap(sea.ship("Destroyer"));
    await tap(sea.button("Rotate"));
    await tap(sea.own.cell("C3"));
    await sea.own.expect("ship", "C3 C4");
    expect(await ratio()).toBeGreaterThan(2);
    const before = await box(sea.button("Random fleet"));
    await tap(sea.button("Random fleet"));
    await expect.poll(ratio).toBeLessThan(0.5);
    expect(await box(sea.button("Random fleet")), "another shuffle must not fire").toEqual(before);
    await expect(sea.enemy.root).toBeInViewport({ ratio: 1 });
    await tap(sea.enemy.cell("E5"));
    await sea.expectCounters("moves", 1, 1);
    await expect(sea.own.root).toBeInViewport({ ratio: 1 });
  });
});

test.describe("in mid-game on a phone", () => {
  test.use(TALL_PHONE);
  const shots: [string, string] = ["A6 B6 C6 D6 E6", WATER];
  const salvo = battle(["human", "hopeless"], shots, { turns: "salvo" });

  for (const [name, game] of Object.entries({
    "against the computer": battle(["human", "clever"], shots),
    "behind the curtain": battle(PEOPLE, shots),
    "between computers": battle(["hopeless", "hopeless"], shots),
    "in Salvo": salvo,
  })) {
    test(`${name} the page is calm`, async ({ sea, page }) => {
      await preload(page, inProgress("battleship", game));
      await sea.open("battleship");
      await sea.expectCalm();
    });
  }

  test("the lone hunt is calm", async ({ sea }) => {
    await sea.open("daily");
    await sea.enemy.click("A1");
    await sea.expectCalm();
  });

  test("the coach keeps the page calm, and a salvo's hint clear of the shots", async ({
    sea,
    page,
  }) => {
    await preload(page, inProgress("battleship", salvo));
    await sea.open("battleship");
    await sea.enemy.click("A1");
    await sea.press(VIEW);
    await sea.press("Hint");
    const hint = page.locator(".message-line p", { hasText: "%)" });
    await expect(hint).toBeVisible();
    await sea.expectCalm();
    await page.setViewportSize({ width: 320, height: 568 });
    const turn = await box(sea.turn);
    expect((await box(hint)).y).toBeGreaterThanOrEqual(turn.y + turn.height);
  });

  test("the field for typing shots comes on request, and stays", async ({ sea, page }) => {
    await preload(page, inProgress("battleship", salvo));
    await sea.open("battleship");
    const width = async () => (await box(page.locator(".shot-form"))).width;
    expect(await width()).toBeLessThanOrEqual(1);
    await sea.inSheet("More", () => sea.field("Show a field for typing shots").check());
    await sea.reload();
    expect(await width()).toBeGreaterThan(100);
  });
});

test("on a tablet the grids fill the screen, either way up", async ({ sea, page }) => {
  await preload(page, inProgress("battleship", battle(["human", "clever"], ["A1", "J1"])));
  await sea.open("battleship");
  for (const [width, height] of [
    [820, 1180],
    [1180, 820],
  ] as const) {
    await page.setViewportSize({ width, height });
    const grids = [await box(sea.own.root), await box(sea.enemy.root)];
    const area = grids.reduce((sum, grid) => sum + grid.width * grid.height, 0);
    expect(area / (width * height)).toBeGreaterThan(0.4);
    await sea.expectCalm();
  }
});
