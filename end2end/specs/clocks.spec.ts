// Timed games, at one device and apart.

import { alternate, expect, type Friend, test } from "../support/distant";
import { Meddler } from "../support/meddling";
import { expectAccessible } from "../support/probes";

const ONE_MINUTE = "1 min + 2 s";
const HOUR = 3_600_000;

const clockOf = ({ page }: Friend, player: number) =>
  page.getByRole("timer", { name: `Player ${player} clock` });

test("at one device, neither a reload nor setting the clock changes the time left", async ({
  newDevice,
}) => {
  const both = await newDevice({ viewport: { width: 320, height: 568 } });
  await both.page.clock.install();
  await both.open("tic-tac-toe");
  await both.press("More");
  await both.choose("Clock", ONE_MINUTE);
  await both.closeSheet();
  const place = await both.board.root.boundingBox();
  await both.board.click("B2");
  await both.page.clock.fastForward(20_000);
  await both.page.clock.setSystemTime(Date.now() + HOUR);
  await both.page.clock.fastForward(1000);
  await expect(clockOf(both, 2)).toHaveText(/^0:3\d$/);
  await both.page.reload();
  await expect(clockOf(both, 2)).toHaveText(/^0:[23]\d$/);

  await both.page.clock.fastForward(29_000);
  await expect(both.speech).toContainText(/Player 2 has \d+ seconds? left/);
  expect(await both.board.root.boundingBox()).toEqual(place);
  await both.page.clock.fastForward(11_000);
  await expect(both.result).toContainText("Player 2 ran out of time.");
  await expectAccessible(both.page);
  await both.press("Review");
  await expect(both.page.getByText("Player 2 ran out of time.").first()).toBeVisible();
});

test("a clock costs a battle on a small phone no height", async ({ newDevice }) => {
  const both = await newDevice({ viewport: { width: 320, height: 568 } });
  await both.open("battleship");
  await both.choose("Player 2", "Human");
  const height = () => both.page.locator(".play").evaluate((play) => play.scrollHeight);
  const untimed = await height();
  await both.inSheet("More", () => both.choose("Clock", ONE_MINUTE));
  await expect(clockOf(both, 1)).toHaveText("2:00");
  expect(await height()).toBeLessThanOrEqual(untimed);
});

test("apart, a player who runs out loses on both screens", async ({ addRelay, newDevice }) => {
  await addRelay();
  const [ann, bob] = [await newDevice(), await newDevice()];
  await bob.page.clock.install({ time: Date.now() - HOUR });
  await bob.join(await ann.invite("tic-tac-toe", () => ann.choose("Clock", ONE_MINUTE)), "Bob");
  await expect(bob.message).toHaveText("The clocks start after the first move.");
  await alternate([ann, bob], "A1 B1 C1");
  await bob.board.expect("x", "A1 C1");
  await bob.page.clock.fastForward(30_000);
  await bob.page.reload();
  await expect(clockOf(bob, 2)).toHaveText(/^0:[123]\d$/);
  await bob.page.clock.fastForward(35_000);
  await expect(bob.result).toContainText("Bob ran out of time.");
  await expect(ann.result).toContainText("Bob ran out of time.");
  for (const friend of [ann, bob]) await expect(clockOf(friend, 2)).toHaveText("0:00");
});

test("a win is claimed from a silent device, but not over a move that the relay holds", async ({
  addRelay,
  newDevice,
}) => {
  const [relay, ann, bob] = [await addRelay(), await newDevice(), await newDevice()];
  const meddler = await Meddler.between(ann.page, relay);
  await ann.page.clock.install();
  const link = await ann.invite("tic-tac-toe", () => ann.choose("Clock", ONE_MINUTE));
  await bob.join(link, "Bob");
  await expect(bob.message).toHaveText("The clocks start after the first move.");
  await ann.move("A1");
  await ann.expectSent();
  await ann.page.clock.fastForward(75_000);
  await expect(ann.page.getByText(/^You can claim the win in 0:\d\d/)).toBeVisible();
  await ann.page.clock.fastForward(20_000);
  await expect(ann.button("Claim the win")).toBeVisible();

  meddler.killSockets();
  await bob.move("B1");
  await bob.expectSent();
  await bob.page.goto("about:blank");
  await ann.press("Claim the win");
  await ann.page.clock.runFor(10_000);
  await ann.move("C1");
  await ann.expectSent();

  await ann.page.clock.fastForward(95_000);
  await ann.press("Claim the win");
  await expect(ann.result).toContainText("Bob ran out of time.");
  await ann.expectSent();
  await bob.open(link);
  await expect(bob.result).toContainText("Bob ran out of time.");
  await expect(bob.message).toContainText("claimed the win");
});
