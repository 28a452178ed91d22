import { CLEVER, HOPELESS } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry, preload } from "../support/probes";
import { battle, DAILY_FLEETS, hunt, OTHER_FLEET, PEOPLE } from "../support/records";
import { challenges, inProgress } from "../support/saves";
import { FLEET, SeaPage, WATER } from "../support/sea-page";

test.describe("at one table", () => {
  test.beforeEach(async ({ sea, page }) => {
    await hurry(page);
    await sea.open("battleship");
  });

  test("two people play a whole game behind a curtain", async ({ sea }) => {
    await sea.choose("Player 2", "Human");
    await sea.placeFleet();
    await sea.reload();
    await sea.expectCurtain("Player 1");
    await sea.press("I am Player 1");
    await sea.press("Done");
    await sea.expectCurtain("Player 2");
    await sea.press("I am Player 2");
    await sea.own.expect("ship", "");
    await sea.placeFleet();
    await sea.press("Done");
    for (const [turn, cell] of FLEET.split(" ").entries()) {
      await sea.expectCurtain("Player 1");
      await sea.press("I am Player 1");
      await sea.enemy.click(cell);
      if (turn === 16) break;
      if (turn === 3) await sea.reload();
      await sea.expectCurtain("Player 2");
      await sea.press("I am Player 2");
      await sea.enemy.click(WATER.split(" ")[turn] ?? "");
    }
    await expect(sea.result).toHaveAttribute("data-result", "player-1");
    await sea.expectCounters("moves", 17, 16);
  });

  test("nobody can fire from behind the curtain", async ({ sea }) => {
    await sea.restore(inProgress("battleship", battle(PEOPLE, ["J1", ""])));
    await sea.enemy.click("J2");
    await expect(sea.notice).toHaveText("Pass the device to Player 2 first.");
    await sea.expectCounters("moves", 1, 0);
  });

  test("a shot before Done asks for Done", async ({ sea }) => {
    await sea.choose("Player 2", "Human");
    await sea.press("Random fleet");
    await sea.enemy.click("A1");
    await expect(sea.notice).toContainText("Press Done");
  });

  test("ships kept apart show their margin, and clear water once sunk", async ({ sea }) => {
    await sea.keepShipsApart();
    await sea.choose("Turns", "A hit earns another");
    await sea.place("Destroyer", "C3");
    await expect(sea.own.root.locator(".margin")).toHaveCount(10);
    await sea.place("Cruiser", "E4");
    await expect(sea.notice).toContainText("would touch the Destroyer");
    await sea.press("Clear fleet");
    await sea.seatTwoPeople();
    await sea.enemy.click("A9 B9");
    await expect(sea.enemy.cell("C10")).toHaveAccessibleName("C10, clear water");
    await expect(sea.enemy.root.locator(".clear")).toHaveCount(7);
    await sea.enemy.click("J1");
    await sea.expectCounters("moves", 3, 0);
    await sea.expectCurtain("Player 2");
    await expect(sea.field("Turns")).toBeDisabled();
  });

  test("a salvo is aimed together, open to change, and reported in order", async ({
    sea,
    page,
  }) => {
    await sea.unfold("Rules");
    await sea.choose("Turns", "Salvo");
    await sea.seatTwoPeople();
    await sea.enemy.click("J1 B9 J2 J3 J1");
    await sea.press("Fire salvo");
    await expect(sea.notice).toHaveText("Aim 2 more shots first.");
    await sea.type("a9, a1");
    await expect(sea.enemy.showing("hit", "miss")).toHaveCount(0);
    await sea.type("");
    await expect(page.locator(".enemy .latest-shot")).toHaveText(
      "Player 1: B9 hit, J2 miss, J3 miss, A9 sank the Destroyer, A1 hit",
    );
    await sea.press("I am Player 2");
    await expect(sea.turn).toContainText("0 of 4 shots aimed");
  });

  test("two computers play Salvo apart as a spectacle, which can be reviewed", async ({
    sea,
    page,
  }) => {
    await sea.keepShipsApart();
    await sea.choose("Turns", "Salvo");
    await sea.choose("Player 1", HOPELESS);
    await sea.choose("Speed", "Fast");
    await expect(sea.result).toHaveAttribute("data-result", "player-2", { timeout: 60_000 });
    await sea.press("Review");
    await sea.choose("Shots by", "Clever");
    await expect(page.locator(".findings")).toContainText("Skill", { timeout: 60_000 });
    await expect(page.getByRole("button", { name: /could hold no ship/ })).toHaveCount(0);
  });

  test("a computer in seat 1 opens once the person has placed", async ({ sea }) => {
    await sea.choose("Player 2", "Human");
    await sea.choose("Player 1", CLEVER);
    await sea.press("Random fleet");
    await expect(sea.own.showing("hit", "miss")).toHaveCount(1);
    await sea.exchange("A1");
    await sea.expectCounters("moves", 2, 1);
  });
});

test("a challenge goes to another browser, and the result comes back", async ({ sea, browser }) => {
  await sea.open("challenge");
  await sea.press("Share");
  await expect(sea.notice).toContainText("Place your whole fleet first");
  await sea.placeFleet();
  const link = await sea.share();

  const elsewhere = await browser.newContext();
  const friend = await new SeaPage(await elsewhere.newPage()).open(`${link}).`);
  await expect(friend.page.locator(".sheet .ship")).toHaveCount(0);
  await friend.enemy.click("J10 A1");
  await friend.reload();
  await friend.enemy.click(FLEET.slice(3));
  await expect(friend.result).toContainText("Sunk in 18 shots");
  await expect(friend.result).toContainText(/Clever, who needs \d+\.\d/, { timeout: 60_000 });
  await expect(
    friend.page.getByRole("link", { name: "Send a fleet of your own back" }),
  ).toBeVisible();
  const reply = await friend.share();
  await friend.press("Review");
  await expect(friend.page.locator(".findings")).toContainText("Luck");
  await expect(friend.page.locator(".findings")).not.toContainText("on purpose");
  await elsewhere.close();

  await sea.open(reply);
  await sea.enemy.expect("sunk", FLEET);
  await expect(sea.turn).toContainText("Sunk in 18 shots");
});

test("the challenge page lists every unfinished hunt", async ({ sea, page }) => {
  const finished = DAILY_FLEETS["2026-12-22"];
  const hunts = [hunt(FLEET, "A1"), hunt(finished, finished), hunt(OTHER_FLEET, "F2 G2")];
  await preload(page, challenges(...hunts));
  await sea.open("challenge");
  const links = page.getByRole("list", { name: "Unfinished challenges" }).getByRole("link");
  await expect(links).toHaveCount(2);
  const hits = [];
  for (const link of await links.all()) {
    await link.click();
    await expect(sea.enemy.root).toBeVisible();
    hits.push((await sea.enemy.names(sea.enemy.showing("hit"))).join(" "));
    await page.goBack();
  }
  expect(hits.sort()).toEqual(["A1", "F2 G2"]);
});
