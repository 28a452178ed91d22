import { expect, test, type Pair } from "../support/distant";
import { TALL_PHONE } from "../support/game-page";
import { FLEET, WATER } from "../support/sea-page";

async function hideFleets(pair: Pair): Promise<void> {
  await Promise.all(pair.map((friend) => friend.hideFleet()));
}

test("a whole game, which a third person watches", async ({ meet, newDevice }) => {
  const [ann, bob] = await meet("battleship");
  await hideFleets([ann, bob]);
  const cat = await (await newDevice()).open(ann.page.url());
  await expect(cat.seatsTaken).toContainText("you are watching");

  const misses = WATER.split(" ");
  for (const [index, cell] of FLEET.split(" ").entries()) {
    await ann.move(cell, ann.enemy);
    if (index < 16) await bob.move(misses[index] ?? "", bob.enemy);
    if (index !== 1) continue;
    await cat.enemy.expect("hit", "A1 B1");
    await cat.enemy.click("E5");
    await expect(cat.notice).toContainText("you are watching");
    await expect(cat.page.locator('.sheet .ship, [data-state~="ship"]')).toHaveCount(0);
    await expect(ann.enemy.showing("ship")).toHaveCount(0);
    await bob.reload();
  }
  await expect(ann.result).toContainText("All five ships sunk in 17 shots, without loss.");
  await expect(cat.result).toContainText("Player 1 won");
  await bob.enemy.expect("ship", FLEET);
  await expect(bob.result).not.toContainText("Unverified");
  await expect(bob.speech.locator("p").last()).not.toContainText("Unverified");
  await bob.press("Review");
  await expect(bob.page.locator("h1")).toHaveText("Review: Battleship");
});

test("Salvo with ships apart, typed and clicked", async ({ meet }) => {
  const [ann, bob] = await meet("battleship", async (ann) => {
    await ann.field("Ships may not touch, even at corners").check();
    await ann.choose("Turns", "Salvo");
  });
  await expect(bob.turn).toContainText("House rules: no touching, Salvo");
  await bob.hideFleet();
  // Whoever has his name has heard of his fleet.
  await bob.inFold("Names", () => bob.field("Player 2 name").fill("Bob"));
  await expect(ann.page.locator("main")).toContainText("Bob");
  await ann.placeFleet();
  // Her first aim settles her fleet, in place of Done, and is kept.
  await ann.enemy.click("A9 B9 J1");
  await ann.reload();
  await expect(ann.turn).toContainText("3 of 5 shots aimed.");
  await ann.enemy.click("J2 J3");
  await ann.page.setViewportSize(TALL_PHONE.viewport);
  await ann.expectCalm();
  await ann.press("Fire salvo");
  await expect(bob.turn).toContainText("0 of 4 shots aimed.");
  await bob.type("a1 j1 j2 j3");
  await bob.type("");
  await ann.own.expect("hit", "A1");
  await ann.enemy.click("C9");
  await expect(ann.notice).toContainText("clear water");
});

test("a hit earns another, and a rematch has new fleets", async ({ meet }) => {
  const [ann, bob] = await meet("battleship", (ann) => ann.choose("Turns", "A hit earns another"));
  await hideFleets([ann, bob]);
  for (const cell of FLEET.split(" ")) await ann.move(cell, ann.enemy);
  await Promise.all([ann.press("Rematch"), bob.press("Rematch")]);
  for (const friend of [ann, bob]) {
    await friend.press("Last fleet");
    await friend.press("Done");
  }
  await bob.move("J1", bob.enemy);
  await ann.own.expect("miss", "J1");
  await ann.expectCounters("score", 1, 0);
});

test("a private link and a backup each carry the seat and its fleet", async ({
  meet,
  newDevice,
}) => {
  const [ann, bob] = await meet("battleship");
  await hideFleets([ann, bob]);
  const [invitation, privateLink] = [bob.page.url(), await bob.privateLink()];
  await bob.page.close();
  await ann.move("A1", ann.enemy);
  await expect(ann.turn).toContainText("Your friend has yet to answer.");

  const laptop = await (await newDevice()).open(privateLink);
  await laptop.own.expect("ship", FLEET);
  expect(laptop.page.url()).toBe(invitation);
  await ann.enemy.expect("hit", "A1");
  const backup = await laptop.exportBackup();
  await laptop.page.close();

  const tablet = await newDevice();
  await tablet.offerBackup(backup);
  await expect(tablet.page.locator(".import-preview")).toContainText("distant friends");
  await tablet.page.locator(".import-preview .primary").click();
  await tablet.open("");
  await tablet.page.getByRole("link", { name: "Battleship Your turn" }).click();
  await tablet.move("J1", tablet.enemy);
  await ann.move("B1", ann.enemy);
  await ann.enemy.expect("hit", "A1 B1");
});

test("a game whose friend has vanished is closed unverified", async ({ meet }) => {
  const [ann, bob] = await meet("battleship");
  await hideFleets([ann, bob]);
  await expect(ann.turn).toContainText("Your turn");
  await bob.page.close();
  await ann.inSheet("More", () => ann.confirm("Close game"));
  await expect(ann.turn).toContainText("Unverified");
  await ann.open("");
  await expect(ann.page.locator(".games")).toBeVisible();
  await expect(ann.page.locator(".distant-game")).toHaveCount(0);
});
