import { CLEVER, HOPELESS, PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { box, hurry, listen, preload } from "../support/probes";
import { allButLast, battle, OTHER_FLEET, PEOPLE } from "../support/records";
import { inProgress } from "../support/saves";
import { FLEET, WATER } from "../support/sea-page";
import { tap } from "../support/taps";

test.beforeEach(({ page }) => hurry(page));

test.describe("placing", () => {
  test.beforeEach(({ sea }) => sea.open("battleship"));

  test("a ship lies from the chosen cell, across or down, after a preview", async ({ sea }) => {
    await sea.ship("Carrier").click();
    await sea.own.cell("B2").hover();
    await expect(sea.own.root.locator(".preview")).toHaveCount(5);
    await sea.own.expect("ship", "");
    await sea.own.click("B2");
    await sea.place("Destroyer", "J9", true);
    await sea.own.expect("ship", "B2 C2 D2 E2 F2 J9 J10");
    await expect(sea.own.cell("J10")).toHaveAccessibleName("J10, Destroyer");
  });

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

  test("a bad place is refused with the reason, and nothing changes", async ({ sea }) => {
    await sea.place("Destroyer", "C3");
    for (const [ship, cell, reason] of [
      ["Carrier", "G1", "The Carrier would run off the grid."],
      ["Cruiser", "A3", "The Cruiser would overlap the Destroyer."],
      ["Destroyer", "A8", "The Destroyer is already placed."],
    ] as const) {
      await sea.place(ship, cell);
      await expect(sea.notice).toContainText(reason);
      await sea.own.expect("ship", "C3 D3");
    }
  });

  test("a placed ship is picked up to move or turn, and stays if that does not fit", async ({
    sea,
    page,
  }) => {
    await sea.place("Cruiser", "A1");
    await sea.own.click("B1 E5");
    await sea.place("Destroyer", "E6");
    await sea.own.expect("ship", "E5 F5 G5 E6 F6");
    for (const attempt of [
      () => sea.press("Rotate"),
      () => sea.own.click("J1"),
      () => page.keyboard.press("Escape"),
    ]) {
      await sea.own.click("F5");
      await attempt();
      await sea.own.expect("ship", "E5 F5 G5 E6 F6");
    }
    await sea.own.click("F5 C3 C3");
    await page.keyboard.press("r");
    await sea.own.expect("ship", "C3 C4 C5 E6 F6");
  });

  test("a turn that would run off the grid shifts the ship inward", async ({ sea }) => {
    await sea.place("Carrier", "A10");
    await sea.own.click("C10");
    await sea.press("Rotate");
    await sea.own.expect("ship", "A6 A7 A8 A9 A10");
  });

  for (const [drop, cells] of [
    ["C3", "C3 C4 C5 C6 C7"],
    ["C9", "C6 C7 C8 C9 C10"],
  ] as const) {
    test(`R turns a ship that is dragged from the bottom row to ${drop}`, async ({ sea, page }) => {
      await sea.place("Carrier", "A10");
      await sea.own.cell("A10").hover();
      await page.mouse.down();
      await sea.own.cell(drop).hover();
      await page.keyboard.press("r");
      await page.mouse.up();
      await sea.own.expect("ship", cells);
    });
  }

  test("Rotate turns the ship that was just placed", async ({ sea }) => {
    await sea.place("Carrier", "A1");
    await sea.place("Cruiser", "C3");
    await sea.press("Rotate");
    await sea.own.expect("ship", "A1 B1 C1 D1 E1 C3 C4 C5");
  });

  test("with a turned ship in hand, choosing another picks that one up", async ({ sea }) => {
    await sea.place("Cruiser", "A1");
    await sea.place("Destroyer", "E5");
    await sea.own.click("A1");
    await sea.press("Rotate");
    await sea.own.click("E5 H8");
    await sea.own.expect("ship", "A1 A2 A3 H8 I8");
  });

  test("choosing a ship's second cell twice shifts it by one", async ({ sea }) => {
    await sea.place("Cruiser", "C3");
    await sea.own.click("D3 D3");
    await sea.own.expect("ship", "D3 E3 F3");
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

  test("rotating nothing and randomising a half-placed fleet leave no ghost ships", async ({
    sea,
  }) => {
    await sea.press("Rotate");
    await expect(sea.notice).toContainText("Choose a ship");
    await sea.own.expect("ship", "");
    await sea.place("Carrier", "A1");
    await sea.ship("Cruiser").click();
    const layouts = new Set();
    for (let shuffle = 0; shuffle < 5; shuffle++) {
      await sea.press("Random fleet");
      await expect(sea.own.showing("ship")).toHaveCount(17);
      layouts.add(String(await sea.own.names(sea.own.showing("ship"))));
    }
    expect(layouts.size).toBe(5);
    await sea.press("Clear fleet");
    await sea.own.expect("ship", "");
  });

  test("a shot before the fleet is whole is refused with the reason", async ({ sea }) => {
    await sea.place("Carrier", "A1");
    await sea.enemy.click("E5");
    await expect(sea.notice).toContainText("The Battleship is not placed yet");
    await sea.expectCounters("moves", 0, 0);
  });
});

test.describe("fighting", () => {
  test("the first shot starts the game, the computer replies, and a repeat costs no turn", async ({
    sea,
    page,
  }) => {
    await sea.open("battleship");
    await sea.placeFleet();
    await sea.exchange("E5");
    await expect(sea.field("Player 2")).toBeDisabled();
    await sea.enemy.expect("last", "E5");
    await expect(sea.own.showing("last")).toHaveCount(1);
    await expect(page.locator(".latest-shot")).toHaveText([
      /^Clever: \w+ (hit|miss)$/,
      /^You: E5 (hit|miss)$/,
    ]);
    await sea.enemy.click("E5");
    await expect(sea.notice).toHaveText("E5 has already been fired at.");
    await sea.expectCounters("moves", 1, 1);
  });

  test("the enemy's side of the page is the same whatever fleet it hides", async ({
    sea,
    page,
  }) => {
    await sea.open("battleship");
    const pages = new Set();
    for (let game = 0; game < 2; game++) {
      await sea.placeFleet();
      pages.add(await page.locator(".enemy").innerHTML());
      await sea.press("New Game");
    }
    expect(pages.size).toBe(1);
    await sea.press("Last fleet");
    await sea.exchange("E5");
    await expect(page.locator('.enemy :is(.sheet .ship, [data-state~="ship"])')).toHaveCount(0);
  });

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

  test("a shot can be typed in any usual way, and a bad one is kept for mending", async ({
    sea,
  }) => {
    await sea.open("battleship");
    await sea.press("Random fleet");
    for (const [text, cell] of [
      ["b7", "B7"],
      [" C 10 ", "C10"],
      ["7d", "D7"],
    ] as const) {
      await sea.type(text);
      await sea.enemy.expect("last", cell);
      await expect(sea.turn).toContainText("Your turn");
    }
    await sea.type("k11");
    await expect(sea.notice).toContainText("K11 is not on the grid");
    await expect(sea.field("Type a shot")).toHaveValue("k11");
  });

  test("any player can choose to aim with one click and fire with the next", async ({ sea }) => {
    await sea.open("battleship");
    await sea.unfold("More");
    await sea.field("Tap once to aim, again to fire").check();
    await sea.press("Random fleet");
    await sea.enemy.click("A1 B2");
    await sea.expectCounters("moves", 0, 0);
    await sea.exchange("B2");
  });

  test("Clever says what it has noticed, and can be made to forget or not to learn", async ({
    sea,
    page,
  }) => {
    const nearlyWon = battle(["human", "clever"], [allButLast(OTHER_FLEET), WATER]);
    await preload(page, inProgress("battleship", nearlyWon));
    await sea.open("battleship");
    await sea.enemy.click("J10");
    const noticed = page.locator(".fold", { hasText: "Learning" }).locator(".fold-aside");
    await expect(noticed).toContainText("Clever");
    await sea.unfold("Learning");
    await sea.field("Let Clever learn my habits").uncheck();
    await expect(noticed).toBeEmpty();
    await sea.field("Let Clever learn my habits").check();
    await expect(noticed).toContainText("Clever");
    await sea.press("Forget my habits");
    await sea.press("Forget");
    await expect(noticed).toBeEmpty();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the player's grid is large while placing, and the enemy's from the first tap on it", async ({
    sea,
  }) => {
    await sea.open("battleship");
    const ratio = async () => (await box(sea.own.root)).width / (await box(sea.enemy.root)).width;
    await tap(sea.ship("Destroyer"));
    await tap(sea.button("Rotate"));
    await tap(sea.own.cell("C3"));
    await sea.own.expect("ship", "C3 C4");
    expect(await ratio()).toBeGreaterThan(2);
    await tap(sea.button("Random fleet"));
    await tap(sea.enemy.cell("E5"));
    await expect.poll(ratio).toBeLessThan(0.5);
    await sea.expectCounters("moves", 0, 0);
    await tap(sea.enemy.cell("E5"));
    await sea.expectCounters("moves", 1, 1);
    await expect(sea.own.root).toBeInViewport({ ratio: 1 });
  });
});
