// Two people at one device must never see each other's fleet, whatever another tab does.

import { walkTwoTabs } from "../monkey/two-people";
import { test } from "../support/play";
import { preload } from "../support/probes";
import { battle, OTHER_FLEET, PEOPLE } from "../support/records";
import { inProgress } from "../support/saves";
import { SeaPage } from "../support/sea-page";

test("a round played in another tab brings the curtain down", async ({ sea, page, context }) => {
  await preload(page, inProgress("battleship", battle(PEOPLE, ["A1", ""])));
  await sea.open("battleship");
  await sea.press("I am Player 2");
  await sea.own.expect("ship", OTHER_FLEET);
  const other = await new SeaPage(await context.newPage()).open("battleship");
  for (const player of ["Player 2", "Player 1"]) {
    await other.press(`I am ${player}`);
    await other.enemy.click("E10");
  }
  await sea.expectCounters("moves", 2, 1);
  await sea.expectCurtain("Player 2");
});

test("no random walk over the pages of two tabs gives a fleet away", ({ context }) =>
  walkTwoTabs(context, 1, 150));
