// The daily fleet in real time zones.

import { expect, test } from "../support/play";
import { DAILY_FLEETS } from "../support/records";

test.describe("fourteen hours ahead of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("the player's own date has its one fleet, one try, and a text that gives nothing away", async ({
    sea,
    page,
  }) => {
    await page.clock.setFixedTime("2026-12-31T10:30Z");
    await sea.open("daily");
    await expect(sea.button("Hint")).toHaveCount(0);
    await sea.enemy.click("A1");
    await sea.reload();
    await sea.enemy.click(`${DAILY_FLEETS["2027-01-01"]} A2`);
    await sea.reload();
    await expect(sea.result).toContainText("Sunk in 18 shots");
    expect(await sea.share()).toMatch(
      /^Quadrille daily fleet, 1 January 2027\nSunk in 18 shots\nPar: \d+\.\d\n[🟦🟥\n]+http:\S+\/#\/daily$/u,
    );
    await expect(sea.result).toContainText("You beat the computer");
  });
});

for (const [timezoneId, day, [before, after], dates] of [
  ["Pacific/Pago_Pago", "2027-01-02", ["10:59", "11:01"], ["1 January", "2 January"]],
  // The short day on which summer time begins.
  ["Europe/London", "2027-03-28", ["22:59", "23:01"], ["28 March", "29 March"]],
] as const) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("a page left open moves to the new date at the player's own midnight", async ({
      sea,
      page,
    }) => {
      await page.clock.setFixedTime(`${day}T${before}Z`);
      await sea.open("daily");
      await expect(sea.turn).toContainText(dates[0]);
      await page.clock.setFixedTime(`${day}T${after}Z`);
      await page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
      await expect(sea.turn).toContainText(dates[1]);
    });
  });
}
