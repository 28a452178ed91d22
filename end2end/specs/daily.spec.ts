import { expect, test } from "../support/play";
import type { SeaPage } from "../support/sea-page";

/** The fleet of 1 January 2027, which every device and every version must agree on. */
const NEW_YEAR = "I4 I5 I6 I7 I8 C8 D8 E8 F8 G10 H10 I10 H5 H6 H7 H1 I1";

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
        /^Quadrille daily fleet, 1 January 2027\nSunk in 18 shots\n[🟦🟥\n]+$/u,
      );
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
    await expect(page.getByText("Streak: 1 day.")).toBeVisible();
    await sea.press("Today’s fleet");
    await expect(sea.turn).toContainText("2 January 2027");
    await sea.enemy.expect("hit", "");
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
