import { CLEVER, HOPELESS } from "../support/game-page";
import { expect, test } from "../support/play";
import { hurry } from "../support/probes";
import { FLEET, SeaPage, WATER } from "../support/sea-page";

const APART = "Ships may not touch, even at corners";

async function expectCurtain(sea: SeaPage, next: string) {
  await expect(sea.button(`I am ${next}`)).toBeVisible();
  await expect(
    sea.page.locator('.sheet .ship:not(.sunk), [data-state~="ship"]:not([data-state~="sunk"])'),
  ).toHaveCount(0);
  await expect(sea.speech).not.toContainText("placed at");
}

test.describe("at one table", () => {
  test.beforeEach(async ({ sea, page }) => {
    await hurry(page);
    await sea.open("battleship");
  });

  test("two people play a whole game behind a curtain", async ({ sea }) => {
    await sea.choose("Player 2", "Human");
    await sea.placeFleet();
    await sea.reload();
    await expectCurtain(sea, "Player 1");
    await sea.press("I am Player 1");
    await sea.press("Done");
    await expectCurtain(sea, "Player 2");
    await sea.press("I am Player 2");
    await sea.own.expect("ship", "");
    await sea.placeFleet();
    await sea.press("Done");
    for (const [turn, cell] of FLEET.split(" ").entries()) {
      await expectCurtain(sea, "Player 1");
      await sea.press("I am Player 1");
      await sea.enemy.click(cell);
      if (turn === 16) break;
      if (turn === 3) await sea.reload();
      await expectCurtain(sea, "Player 2");
      await sea.press("I am Player 2");
      await sea.enemy.click(WATER.split(" ")[turn] ?? "");
    }
    await expect(sea.result).toHaveAttribute("data-result", "player-1");
    await sea.expectCounters("moves", 17, 16);
  });

  test("nobody can fire from behind the curtain", async ({ sea }) => {
    await sea.seatTwoPeople();
    await sea.enemy.click("J1 J2");
    await expect(sea.notice).toHaveText("Pass the device to Player 2 first.");
    await sea.expectCounters("moves", 1, 0);
  });

  test("ships kept apart show their margin, and clear water once sunk", async ({ sea }) => {
    await sea.unfold("Rules");
    await sea.field(APART).check();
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
    await expectCurtain(sea, "Player 2");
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
    await sea.unfold("Rules");
    await sea.field(APART).check();
    await sea.choose("Turns", "Salvo");
    await sea.choose("Player 1", HOPELESS);
    await sea.choose("Speed", "Fast");
    await expect(sea.result).toHaveAttribute("data-result", "player-2", { timeout: 60_000 });
    await sea.press("Review");
    await sea.choose("Shots by", "Player 2");
    await expect(page.locator(".findings")).toContainText("0 where no ship could be", {
      timeout: 60_000,
    });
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
  await expect(friend.page.locator(".par")).toContainText(/Clever needs \d+\.\d shots/);
  await expect(
    friend.page.getByRole("link", { name: "Send a fleet of your own back" }),
  ).toBeVisible();
  const reply = await friend.share();
  await friend.press("Review");
  await expect(friend.page.locator(".findings")).toContainText("hidden on purpose");
  await elsewhere.close();

  await sea.open(reply);
  await sea.enemy.expect("sunk", FLEET);
  await expect(sea.turn).toContainText("Sunk in 18 shots");
});
