// Aiming several shots, by click or by typing, and shots that deserve a second thought.

import { expect, test } from "../support/play";
import { preload } from "../support/probes";
import { battle } from "../support/records";
import { inProgress } from "../support/saves";
import { WATER } from "../support/sea-page";

test.describe("in Salvo", () => {
  test.beforeEach(async ({ sea, page }) => {
    const game = battle(["human", "hopeless"], ["A6 B6 C6 D6 E6", WATER], { turns: "salvo" });
    await preload(page, inProgress("battleship", game));
    await sea.open("battleship");
  });

  test("a cell that is typed twice is aimed at once, and the aim survives a reload", async ({
    sea,
  }) => {
    await sea.type("a1 b2 a1");
    await sea.expectAimed("A1 B2");
    await sea.enemy.click("C3");
    await sea.reload();
    await sea.expectAimed("A1 B2 C3");
  });

  test("a typed cell that was already fired at is refused, and the text kept", async ({ sea }) => {
    await sea.type("a1 c6 b2");
    await expect(sea.notice).toContainText("C6");
    await expect(sea.field("Type a shot")).toHaveValue("a1 c6 b2");
  });

  test("Aim never fires, though Enter in the empty box does", async ({ sea }) => {
    await sea.field("Type a shot").fill("a1 b1 c1 d1 e1");
    await sea.press("Aim");
    await sea.press("Aim");
    await sea.expectAimed("A1 B1 C1 D1 E1");
    await expect(sea.field("Player 1 moves")).toHaveText("5");
    await sea.type("");
    await expect(sea.field("Player 1 moves")).toHaveText("10");
  });
});

test("a shot at clear water is questioned once, and then taken", async ({ sea, page }) => {
  const game = battle(["human", "hopeless"], ["I10 J10", WATER], { touching: false });
  await preload(page, inProgress("battleship", game));
  await sea.open("battleship");
  await sea.enemy.click("H10");
  await expect(sea.notice).toContainText("clear water");
  await sea.enemy.expect("miss", "");
  await sea.enemy.click("H10");
  await sea.enemy.expect("miss", "H10");
});
