import { expect, test } from "../support/distant";
import { launchOptions } from "../support/settings";

// The lean browser has no notifications.
test.use({ launchOptions });

test("a tab in the background tells of the turn, if asked", async ({ addRelay, newDevice }) => {
  await addRelay();
  const [ann, bob] = [await newDevice(), await newDevice({ serviceWorkers: "allow" })];
  await bob.page.context().grantPermissions(["notifications"]);
  await bob.join(
    await ann.invite("tic-tac-toe", () => ann.page.getByLabel("Your name").fill("Ann")),
  );
  await bob.page.waitForFunction(() => navigator.serviceWorker.controller);
  await bob.inSheet("More", async () => {
    await bob.press("Notify me of my turn");
    await expect(bob.button("Notify me of my turn")).toHaveAttribute("aria-pressed", "true");
  });
  const shown = () =>
    bob.page.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ title, body, data }) => [title, body, String(data)]);
    });
  await bob.setHidden(true);
  await ann.move("B2");
  await expect.poll(shown).toEqual([["Tic-tac-toe with Ann", "Your turn", bob.page.url()]]);
  await bob.setHidden(false);
  await expect.poll(shown).toEqual([]);
});
