// Distant games while relays, networks and clocks misbehave.

import { alternate, expect, test } from "../support/distant";

const HOUR = 3_600_000;

test("one relay is enough among those that fail, even if it replays old events", async ({
  addRelay,
  meet,
  newDevice,
}) => {
  await Promise.all((["down", "rate-limited", "sign-in", "sloppy"] as const).map(addRelay));
  const [ann, bob] = await meet("tic-tac-toe");
  await alternate([ann, bob], "A1 A2 B1");
  await bob.reload();
  await ann.reload();
  await alternate([bob, ann], "B2 C1");
  const cat = await (await newDevice()).open(ann.page.url());
  for (const friend of [ann, bob, cat]) await friend.board.expect("x", "A1 B1 C1");
  await ann.expectSent();
});

test("a move waits while every relay is down, and they may come back empty", async ({
  addRelay,
  meet,
  newDevice,
}) => {
  const relays = await Promise.all([addRelay(), addRelay()]);
  const [ann, bob] = await meet("tic-tac-toe");
  await alternate([ann, bob], "A1 A2");
  await ann.board.expect("o", "A2");
  for (const relay of relays) await relay.stop();
  await ann.move("B1");
  await expect(ann.delivery).toHaveAttribute("data-delivery", "by-hand");
  await expect(ann.notice).toContainText("No relay can be reached");

  await Promise.all(relays.map((relay) => relay.start()));
  await bob.board.expect("x", "A1 B1");
  await ann.expectSent();
  const cat = await (await newDevice()).open(ann.page.url());
  await cat.board.expect("o", "A2");
});

test("a rate limit holds a move back, and says so", async ({ addRelay, meet }) => {
  await addRelay("rate-limited");
  const [ann, bob] = await meet("tic-tac-toe");
  await ann.move("B2");
  await expect(ann.errand).toHaveText("Send your friend the link with your move.");
  await ann.sendLink(bob);
  await bob.board.expect("x", "B2");
});

test("clocks an hour apart, and a return after a week", async ({ addRelay, newDevice }) => {
  await addRelay();
  const [ann, bob] = [await newDevice(), await newDevice()];
  await ann.page.clock.install({ time: Date.now() + HOUR });
  await bob.join(await ann.invite("tic-tac-toe"));
  await alternate([ann, bob], "A1 A2 B1");
  await bob.page.clock.install({ time: Date.now() + 8 * 24 * HOUR });
  await bob.reload();
  await alternate([bob, ann], "B2 C1");
  await expect(bob.result).toHaveAttribute("data-result", "player-1");
});

test("the list is read afresh, and kept for when the host is down", async ({
  host,
  addRelay,
  newDevice,
  allowError,
}) => {
  allowError(/ERR_CONNECTION_REFUSED|Failed to update a ServiceWorker/);
  const ann = await newDevice({ serviceWorkers: "allow" });
  await ann.open("");
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
  await ann.invite("tic-tac-toe");
  await expect(ann.delivery).toHaveAttribute("data-delivery", "by-hand");
  await addRelay();
  await ann.reload();
  await ann.expectConnected();
  await host.close();
  await ann.reload();
  await ann.expectConnected();
});

test("the test host never lists a relay that is not on loopback", async ({ host, request }) => {
  expect(await (await request.get("relays.json")).json()).toEqual([]);
  host.relays.push("wss://relay.invalid");
  expect((await request.get("relays.json")).status()).toBe(403);
});
