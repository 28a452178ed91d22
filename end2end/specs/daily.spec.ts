import { expect, test } from "../support/play";
import { preload } from "../support/probes";
import { allButLast, DAILY_FLEETS, dailyHunt, linkTo } from "../support/records";
import { dailyTry } from "../support/saves";
import type { SeaPage } from "../support/sea-page";

const NEW_YEAR = DAILY_FLEETS["2027-01-01"];

async function moveClock(sea: SeaPage, time: string) {
  await sea.page.clock.setFixedTime(time);
  await sea.page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
}

for (const [timezoneId, time] of [
  ["Pacific/Kiritimati", "2026-12-31T10:30Z"],
  ["Pacific/Pago_Pago", "2027-01-02T10:30Z"],
] as const) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("the player's own date has its one fleet, one try, and a text that gives nothing away", async ({
      sea,
      page,
    }) => {
      await page.clock.setFixedTime(time);
      await sea.open("daily");
      await expect(sea.button("Hint")).toHaveCount(0);
      await sea.enemy.click("A1");
      await sea.reload();
      await sea.enemy.click(`${NEW_YEAR} A2`);
      await sea.reload();
      await expect(sea.result).toContainText("Sunk in 18 shots");
      expect(await sea.share()).toMatch(
        /^Quadrille daily fleet, 1 January 2027\nSunk in 18 shots\nPar: \d+\.\d\n[🟦🟥\n]+http:\S+\/#\/daily$/u,
      );
      await expect(sea.result).toContainText("You beat Clever");
    });
  });
}

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a try runs on past midnight, and then today's is offered", async ({ sea, page }) => {
    await page.clock.setFixedTime("2027-01-01T23:59Z");
    await sea.open("daily");
    await sea.enemy.click("I4");
    await moveClock(sea, "2027-01-02T00:01Z");
    await sea.reload();
    await sea.enemy.click(NEW_YEAR.slice(3));
    await expect(page.getByRole("main")).toContainText("Days in a row 1");
    await sea.press("Today’s fleet");
    await expect(sea.turn).toContainText("2 January 2027");
    await sea.enemy.expect("hit", "");
  });

  test("a try that ends after midnight keeps its result for that day", async ({ sea, page }) => {
    await preload(page, dailyTry("2027-01-01", allButLast(NEW_YEAR)));
    await page.clock.setFixedTime("2027-01-02T00:05Z");
    await sea.open("daily");
    await sea.enemy.click("I1");
    await sea.reload();
    await expect(sea.result).toContainText("Sunk in 17 shots");
    expect(await sea.share()).toContain("1 January 2027");
  });

  test("yesterday's try stays within reach after a shot at today's fleet", async ({
    sea,
    page,
  }) => {
    await preload(page, dailyTry("2027-01-01", "I4"));
    await page.clock.setFixedTime("2027-01-02T12:00Z");
    await sea.open("daily");
    await sea.press("Today’s fleet");
    await sea.enemy.click("A1");
    await sea.reload();
    await expect(sea.turn).toContainText("2 January 2027");
    await sea.press("Yesterday’s fleet");
    await sea.enemy.click("I5");
    await sea.enemy.expect("hit", "I4 I5");
  });

  test("a try made under a clock that was ahead is ignored", async ({ sea, page }) => {
    await preload(page, dailyTry("2027-01-01", "I4"));
    await page.clock.setFixedTime("2026-12-22T12:00Z");
    await sea.open("daily");
    await expect(sea.turn).toContainText("22 December 2026");
    await expect(sea.button("Yesterday’s fleet")).toHaveCount(0);
  });

  test("a tab left open cannot finish a try from before yesterday", async ({ sea, page }) => {
    await preload(page, dailyTry("2027-01-01", allButLast(NEW_YEAR)));
    await page.clock.setFixedTime("2027-01-01T12:00Z");
    await sea.open("daily");
    await page.clock.setFixedTime("2027-01-03T00:01Z");
    await sea.enemy.click("I1");
    await expect(sea.turn).toContainText("3 January 2027");
    await expect(page.getByRole("main")).not.toContainText("Fleets sunk");
  });

  for (const kind of ["review", "game"] as const) {
    test(`a ${kind} link warns before it shows today's fleet`, async ({ sea, page }) => {
      await page.clock.setFixedTime("2027-01-01T12:00Z");
      await sea.open(linkTo(kind, dailyHunt("2027-01-01")));
      await expect(sea.button("Show it anyway")).toBeVisible();
      await expect(sea.enemy.showing("ship", "hit", "sunk")).toHaveCount(0);
      await expect(page.locator("body")).not.toContainText(/I[14]/);
      await sea.press("Show it anyway");
      await expect(sea.enemy.showing("ship", "sunk")).toHaveCount(17);
    });
  }

  test("whoever has sunk today's fleet reviews it without a warning, and finds the way back", async ({
    sea,
    page,
  }) => {
    await preload(page, dailyTry("2027-01-01", allButLast(NEW_YEAR)));
    await page.clock.setFixedTime("2027-01-01T12:00Z");
    await sea.open("daily");
    await sea.enemy.click("I1");
    await sea.press("Review");
    await expect(sea.button("Next move")).toBeVisible();
    await expect(sea.enemy.showing("ship", "sunk")).toHaveCount(17);
    await expect(page.getByRole("main")).toContainText("The daily fleet");
    await sea.linkOrButton(/^Back to the (hunt|daily fleet)$/).click();
    await expect(sea.result).toContainText("Sunk in 17 shots");
  });

  test("a page left open moves to the new date, also on the short day of summer time", async ({
    sea,
    page,
  }) => {
    await page.clock.setFixedTime("2027-03-28T22:59Z");
    await sea.open("daily");
    await expect(sea.turn).toContainText("28 March 2027");
    await moveClock(sea, "2027-03-28T23:01Z");
    await expect(sea.turn).toContainText("29 March 2027");
  });
});
