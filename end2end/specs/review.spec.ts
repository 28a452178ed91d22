// What a review says of a game, and where it leads.

import type { Page } from "@playwright/test";
import type { Player } from "../monkey/record";
import { FIRST_WINS, WORKER } from "../support/game-page";
import { expect, test } from "../support/play";
import { thinkBriefly } from "../support/probes";
import { battle, hunt, lineGame, linkTo } from "../support/records";
import { LOST_GOMOKU, LOST_ULTIMATE, OTHER_FLEET } from "../support/records";
import { FLEET, WATER } from "../support/sea-page";

/** Seventeen likely cells that all miss `OTHER_FLEET`. */
const UNLUCKY = "E5 F6 D4 G7 C3 E7 F4 D6 G5 E3 C5 F8 C7 G3 D8 B4 B6";

const findings = (page: Page) => page.locator(".findings");

for (const [name, address] of Object.entries({
  "tic-tac-toe": linkTo("review", lineGame(FIRST_WINS)),
  Battleship: linkTo("review", battle(["human", "hopeless"], [UNLUCKY, FLEET])),
  Gomoku: `review/${LOST_GOMOKU}`,
  Ultimate: `review/${LOST_ULTIMATE}`,
})) {
  test(`a lost game of ${name} opens on its turning point`, async ({ game, page }) => {
    await thinkBriefly(page);
    await game.open(address);
    await expect(findings(page)).toContainText(/mistake|Skill/, { timeout: 60_000 });
    await expect(findings(page)).toContainText("Turning point");
    await expect(page.locator(".badge")).toHaveText("turning point");
  });
}

for (const [hider, luck, isSaid] of [
  ["clever", "bad", true],
  ["clever", "good", false],
  ["human", "bad", false],
] satisfies [Player, string, boolean][]) {
  test(`with ${luck} luck, a ${hider} player's fleet is ${isSaid ? "" : "not "}said to be hidden on purpose`, async ({
    sea,
    page,
  }) => {
    const game = battle(["human", hider], [luck === "bad" ? UNLUCKY : OTHER_FLEET, FLEET]);
    await sea.open(linkTo("review", game));
    await expect(findings(page)).toContainText(luck === "bad" ? "Luck −" : "Luck +");
    expect((await findings(page).innerText()).includes("on purpose")).toBe(isSaid);
  });
}

test("a Salvo review measures Clever in salvos", async ({ sea, page }) => {
  const game = battle(["human", "hopeless"], [`${OTHER_FLEET} A1 A2 A3`, WATER], {
    turns: "salvo",
  });
  await sea.open(linkTo("review", game));
  await expect(findings(page)).toContainText("salvos, Clever’s average", { timeout: 60_000 });
});

test("a hunt's review says whose fleet it was, and leads back to the hunt", async ({
  sea,
  page,
}) => {
  await sea.open(linkTo("review", hunt(FLEET, FLEET)));
  await expect(page.getByRole("main")).toContainText("A friend’s fleet");
  await sea.linkOrButton("Back to the hunt").click();
  await expect(page).toHaveURL(new RegExp(`${linkTo("hunt", hunt(FLEET))}$`));
});

test("a review whose worker could not start can try again", async ({
  game,
  page,
  context,
  allowError,
}) => {
  allowError(WORKER);
  await context.route(WORKER, (route) => route.abort());
  await game.open(linkTo("review", lineGame(FIRST_WINS)));
  await expect(game.notice).toContainText("The computer cannot start");
  await context.unroute(WORKER);
  await game.press("Try again");
  await expect(findings(page)).toContainText(/Player 2 \(O\): \d mistake/);
  await expect(game.notice).toHaveCount(0);
});
