// What public relays and phones are known to do, and the test that players can run for themselves.

import { alternate, expect, test } from "../support/distant";
import {
  authorOnly,
  dismissing,
  Meddler,
  refusing,
  refusingTheFuture,
  withholding,
} from "../support/meddling";
import { fillStorage, freeStorage } from "../support/probes";

const DAY = 86_400_000;

test("a game goes through a relay that serves kind 30078 only to its author", async ({
  addRelay,
  newDevice,
}) => {
  const [relay, ann, bob] = [await addRelay(), await newDevice(), await newDevice()];
  const meddler = await Meddler.between(ann.page, relay, authorOnly);
  await Meddler.between(bob.page, relay, authorOnly);
  await bob.join(await ann.invite("tic-tac-toe"));
  await alternate([ann, bob], "A1 A2");
  await ann.board.expect("o", "A2");
  expect(meddler.sockets).toBe(1);
  expect(new Set(meddler.events.map(({ kind }) => kind))).toEqual(new Set([36427]));
});

test("a move is not sent until a relay serves it back", async ({ addRelay, newDevice }) => {
  const [relay, ann] = [await addRelay(), await newDevice()];
  const meddler = await Meddler.between(ann.page, relay, withholding);
  await ann.invite("tic-tac-toe");
  await ann.move("B2");
  await expect(ann.notice).toContainText("No relay can be reached");
  meddler.policy = undefined;
  await ann.expectSent();
});

test("a move arrives within 45 seconds of a socket's silent death", async ({
  addRelay,
  newDevice,
}) => {
  const [relay, ann, bob] = [await addRelay(), await newDevice(), await newDevice()];
  const meddler = await Meddler.between(bob.page, relay);
  await bob.page.clock.install();
  await bob.join(await ann.invite("tic-tac-toe"));
  await bob.page.clock.pauseAt(Date.now() + 5000);
  meddler.killSockets();
  await ann.move("B2");
  await ann.expectSent();
  await bob.board.expect("x", "");
  for (let seconds = 0; seconds < 45 && meddler.sockets === 1; seconds++) {
    await bob.page.clock.runFor(1000);
  }
  await bob.board.expect("x", "B2");
});

test("the host's date beside an age outlasts a wrong clock and its correction", async ({
  host,
  addRelay,
  newDevice,
}) => {
  const [relay, ann] = [await addRelay(), await newDevice()];
  host.headers.Age = "0";
  const meddler = await Meddler.between(ann.page, relay, refusingTheFuture);
  await ann.page.clock.install({ time: Date.now() + DAY });
  await ann.invite("tic-tac-toe");
  await ann.page.clock.setSystemTime(Date.now() - DAY);
  await ann.reload();
  await ann.expectConnected();
  await ann.page.clock.setSystemTime(Date.now());
  await ann.move("B2");
  await ann.expectSent();
  const isPresent = (seconds: number) => Math.abs(seconds * 1000 - Date.now()) < DAY / 24;
  expect(meddler.events.filter((event) => !isPresent(event.created_at))).toEqual([]);
});

test("with no date from the host, a stamp comes down once the clock is right", async ({
  host,
  addRelay,
  newDevice,
}) => {
  const [relay, ann, bob] = [await addRelay(), await newDevice(), await newDevice()];
  await ann.page.route("**/relays.json", (route) => route.fulfill({ json: host.relays }));
  await Meddler.between(ann.page, relay, refusingTheFuture);
  await ann.page.clock.install({ time: Date.now() + DAY });
  await ann.invite("tic-tac-toe");
  await ann.move("B2");
  await expect(ann.notice).toContainText("No relay can be reached");
  await ann.page.clock.setSystemTime(Date.now());
  await ann.expectSent();
  await bob.join(ann.page.url());
  await bob.board.expect("x", "B2");
});

test("a relay that wants a sign-in before it lists anything is left alone", async ({
  addRelay,
  newDevice,
}) => {
  const [relay, ann] = [await addRelay(), await newDevice()];
  const meddler = await Meddler.between(ann.page, relay, dismissing("ERROR: auth-required: who?"));
  await ann.page.clock.install();
  await ann.invite("tic-tac-toe");
  await expect(ann.notice).toContainText("No relay can be reached");
  meddler.policy = undefined;
  await ann.page.clock.runFor(40_000);
  await ann.move("B2");
  expect(meddler.sockets).toBe(1);
  await ann.page.clock.fastForward("10:00");
  await ann.expectSent();
});

test("a refusal is forgotten once the seat's other browser has sent more", async ({
  addRelay,
  newDevice,
}) => {
  const [relay, ann, bob] = [await addRelay(), await newDevice(), await newDevice()];
  const meddler = await Meddler.between(ann.page, relay);
  await bob.join(await ann.invite("tic-tac-toe"));
  const laptop = await (await newDevice()).open(await ann.privateLink());
  await ann.reload();
  await ann.expectConnected();
  meddler.policy = refusing("invalid: a newer event exists");
  await ann.move("A1");
  await expect(ann.notice).toContainText("No relay can be reached");
  await alternate([laptop, bob], "A1 A2 B1");
  await ann.board.expect("x", "A1 B1");
  await expect(ann.notice).toBeHidden();
});

test("a fleet is not sent until it is saved", async ({ meet }) => {
  const [ann, bob] = await meet("battleship");
  await bob.hideFleet();
  const hideWithNoRoom = async () => {
    await ann.placeFleet();
    await fillStorage(ann.page);
    await ann.press("Done");
    await expect(ann.notice.filter({ hasText: "nothing is sent" })).toBeVisible();
  };
  await hideWithNoRoom();
  await ann.reload();
  await freeStorage(ann.page);
  await ann.press("Clear fleet");
  await expect(bob.turn).toContainText("placing ships");

  await hideWithNoRoom();
  await freeStorage(ann.page);
  await ann.move("A1", ann.enemy);
  await expect(ann.enemy.cell("A1")).toHaveAttribute("data-state", /hit/);
  await bob.move("A1", bob.enemy);
  await expect(bob.enemy.cell("A1")).toHaveAttribute("data-state", /hit/);
});

test("Test the connection says which relays work, and why not", async ({ addRelay, newDevice }) => {
  const [plain, , signIn] = [await addRelay(), await addRelay("down"), await addRelay("sign-in")];
  const [mute, rude] = [await addRelay(), await addRelay()];
  const ann = await newDevice();
  const meddler = await Meddler.between(ann.page, plain);
  await Meddler.between(ann.page, mute, withholding);
  await Meddler.between(ann.page, rude, refusing("<b>No</b> games"));
  await ann.open("invite/tic-tac-toe");
  await expect(ann.button("Test the connection")).toBeVisible();
  expect(meddler.sockets).toBe(0);

  await ann.press("Test the connection");
  await expect(ann.page.locator("[data-relay]")).toHaveText([
    /Works, in [\d.]+ s/,
    /Cannot be reached/,
    new RegExp(`${signIn.address}Requires signing in. auth-required`),
    /Takes moves, but does not hand them on/,
    /Refuses moves. <b>No<\/b> games/,
  ]);
  await expect(ann.speech).toContainText("Working relays: 1 of 5");
  expect(meddler.sockets).toBe(2);
});

test("the connection can be tested from the notice that there is none", async ({
  host,
  addRelay,
  newDevice,
}) => {
  const [relay, ann] = [await addRelay("down"), await newDevice()];
  await ann.invite("tic-tac-toe");
  await expect(ann.notice).toContainText("No relay can be reached");
  await ann.press("Test the connection");
  const sheet = ann.page.getByRole("dialog");
  await expect(sheet).toContainText("No relay works from here");
  await relay.start();
  await expect(ann.notice).toBeHidden();
  await ann.press("Try again");
  await expect(sheet).toContainText("Working relays: 1 of 1");
  host.relays.length = 0;
  await ann.press("Try again");
  await expect(sheet).toContainText("lists no relays");
});
