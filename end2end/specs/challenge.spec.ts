import { expect, test } from "../support/play";
import { FLEET, SeaPage } from "../support/sea-page";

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
  await expect(friend.result).toContainText(/the computer, which needs \d+\.\d/, {
    timeout: 60_000,
  });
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
  await expect(sea.turn).toContainText("Your friend sank your fleet in 18 shots");
});
