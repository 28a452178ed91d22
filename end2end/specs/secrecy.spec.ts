// Two people at one device must never see or hear each other's fleet.

import { walkTwoTabs } from "../monkey/two-people";
import { CLEVER } from "../support/game-page";
import { expect, test } from "../support/play";
import { preload } from "../support/probes";
import { battle, OTHER_FLEET, PEOPLE } from "../support/records";
import { inProgress } from "../support/saves";
import { FLEET, SeaPage } from "../support/sea-page";

/** The curtain may be down already, and its owner may have to ask again once it is up. */
async function expectLastFleetToAskForPlayer1(sea: SeaPage) {
  await sea.own.expect("ship", "");
  if (!(await sea.button("I am Player 1").isVisible())) await sea.press("Last fleet");
  await sea.expectCurtain("Player 1");
  await sea.press("I am Player 1");
  if ((await sea.own.showing("ship").count()) === 0) await sea.press("Last fleet");
  await sea.own.expect("ship", FLEET);
}

test.describe("on Player 2's turn", () => {
  test.beforeEach(async ({ sea, page }) => {
    await preload(page, inProgress("battleship", battle(PEOPLE, ["A1", ""])));
    await sea.open("battleship");
    await sea.press("I am Player 2");
    await sea.own.expect("ship", OTHER_FLEET);
  });

  test("a game that is taken back comes back behind the curtain", async ({ sea }) => {
    await sea.press("New Game");
    await sea.press("Take back");
    await sea.expectCurtain("Player 2");
  });

  for (const [clearing, clear] of Object.entries<(sea: SeaPage) => Promise<void>>({
    "New Game": (sea) => sea.press("New Game"),
    "Reset Game, which seats a computer": (sea) => sea.press("Reset Game"),
    "seating a computer and a person again": async (sea) => {
      await sea.press("New Game");
      await sea.choose("Player 2", CLEVER);
      await sea.choose("Player 2", "Human");
    },
  })) {
    test(`Last fleet asks for its owner after ${clearing}`, async ({ sea }) => {
      await clear(sea);
      await expectLastFleetToAskForPlayer1(sea);
      await sea.press("Take back");
      await sea.expectCurtain("Player 2");
    });
  }

  test("the challenge page does not offer up Player 1's fleet", async ({ sea, page }) => {
    await sea.press("New Game");
    await sea.open("challenge");
    await expect(sea.turn).toContainText("Hide a fleet");
    await expect(page.getByRole("button", { name: "Last fleet", disabled: false })).toHaveCount(0);
    await sea.own.expect("ship", "");
  });

  test("a round played in another tab brings the curtain down", async ({ sea, context }) => {
    const other = await new SeaPage(await context.newPage()).open("battleship");
    for (const player of ["Player 2", "Player 1"]) {
      await other.press(`I am ${player}`);
      await other.enemy.click("E10");
    }
    await sea.expectCounters("moves", 2, 1);
    await sea.expectCurtain("Player 2");
  });
});

test("a fleet that was hidden stays hidden when the other seat goes to a computer and back", async ({
  sea,
}) => {
  await sea.open("battleship");
  await sea.choose("Player 2", "Human");
  await sea.placeFleet();
  await sea.press("Done");
  await sea.choose("Player 2", CLEVER);
  await sea.choose("Player 2", "Human");
  await expectLastFleetToAskForPlayer1(sea);
});

test("a change of rules that sends Player 1 back to place does not repeat Player 2's placing", async ({
  sea,
  page,
}) => {
  await sea.open("battleship");
  await sea.choose("Player 2", "Human");
  await sea.placeFleet();
  await sea.own.click("A9 A8");
  await sea.press("Done");
  await sea.press("I am Player 2");
  await sea.place("Destroyer", "H5");
  await sea.keepShipsApart();
  await sea.expectCurtain("Player 1");
  await sea.press("I am Player 1");
  await sea.own.cell("J10").focus();
  await page.keyboard.press("l");
  await expect(sea.speech).not.toContainText("H5");
});

for (const seed of [1, 2]) {
  test(`no random walk over the controls of two tabs gives a fleet away, seed ${seed}`, ({
    context,
  }) => walkTwoTabs(context, seed, 150));
}
