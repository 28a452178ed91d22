import { expect, test } from "../support/play";
import { hurry } from "../support/probes";

const TEN_SHIPS = {
  Battleship: "A1",
  Cruiser: "A3 E3",
  Destroyer: "A5 D5 G5",
  "Patrol boat": "A7 C7 E7 G7",
};

test.beforeEach(({ page }) => hurry(page));

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("ten ships are placed by hand, fought with, and kept", async ({ sea, page }) => {
    await sea.open("battleship");
    await sea.inFold("Rules", () =>
      page.locator("#fleet").selectOption("Ten ships, Russian style"),
    );
    for (const [name, cells] of Object.entries(TEN_SHIPS)) {
      for (const cell of cells.split(" ")) await sea.place(name, cell);
    }
    await sea.press("To battle");
    await sea.enemy.cell("E5").press("Enter");
    await expect(sea.enemy.cell("E5")).toHaveAttribute("data-state", /hit|miss/);
    await expect(sea.turn).toContainText("Your turn");
    await sea.press("Hint");
    await expect(sea.speech).toContainText(/: about \d+% of the fleets/);
    await sea.reload();
    await expect(sea.own.showing("ship")).toHaveCount(20);
  });
});

test("in Russian a newcomer has ten ships, and names cells from А to К", async ({ sea, page }) => {
  await sea.open("battleship");
  await sea.chooseLanguage("ru");
  await sea.press("Случайно");
  await expect(page.locator(".own .sheet .ship")).toHaveCount(10);
  await expect(page.locator(".enemy .letters")).toHaveText("АБВГДЕЖЗИК");

  const [field, shot] = [page.locator("#typed-shot"), page.locator(".enemy [data-cell=J7]")];
  await field.fill("B7");
  await field.press("Enter");
  await expect(sea.notice).toContainText("от А до К");
  await field.fill("к7");
  await field.press("Enter");
  await expect(shot).toHaveAttribute("data-state", /hit|miss/);
  await expect(shot).toHaveAccessibleName(/^К7, /);
  await expect(page.locator(".enemy .latest-shot")).toContainText("К7");

  await sea.chooseLanguage("en");
  await expect(shot).toHaveAccessibleName(/^J7, /);
  await expect(sea.own.showing("ship")).toHaveCount(20);
});
