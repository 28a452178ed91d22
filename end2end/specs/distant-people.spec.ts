// Two friends who are not always there: joining, being seen, and playing on.

import { alternate, expect, test } from "../support/distant";
import { FIRST_WINS, PHONE } from "../support/game-page";
import { expectAccessible } from "../support/probes";

test("looking at an invitation takes no seat", async ({ addRelay, newDevice }) => {
  await addRelay();
  const [ann, chatApp, bob] = [await newDevice(PHONE), await newDevice(), await newDevice(PHONE)];
  await ann.invite("gomoku", async () => {
    await ann.field("Swap2 opening").check();
    await ann.page.getByLabel("Your name").fill("Ann");
  });
  await expect(ann.button("Share")).toBeInViewport({ ratio: 1 });
  const [sentence, link = ""] = (await ann.shared("Share")).split("\n");
  expect(sentence).toMatch(/^Let’s play! Gomoku \(.*Swap2/);

  await chatApp.page.route("**/relays.json", (route) => route.fulfill({ json: [] }));
  await chatApp.open(link);
  await expect(chatApp.page.locator("main")).toContainText(/Ann invites you.*Swap2.*Ann starts/s);
  await expectAccessible(chatApp.page);
  await chatApp.open("");
  await expect(chatApp.page.locator(".games")).toBeVisible();
  await expect(chatApp.page.locator(".distant-game")).toHaveCount(0);

  await bob.join(link, "Bob");
  await expect(ann.message).toHaveText("Bob has joined.");
  await expect(bob.page.getByText("Relays see")).toHaveCount(0);
});

test("a seat taken by mistake is freed for the friend", async ({ meet, newDevice }) => {
  const [ann, stray] = await meet("tic-tac-toe");
  const bob = await (await newDevice()).open(ann.page.url());
  await expect(bob.seatsTaken).toContainText(/Private link.*Free the seat/);
  await ann.inSheet("More", () => ann.confirm("Free the seat"));
  await expect(ann.field("Invitation link")).toBeVisible();
  await expect(stray.notice).toHaveText("Your seat was freed. You can join again.");
  await bob.press("Join");
  await expect(stray.seatsTaken).toContainText("someone else has taken it");
  await alternate([ann, bob], "A1 B2 C3");
  await ann.press("More");
  await expect(ann.button("Close game")).toBeVisible();
  await expect(ann.button("Free the seat")).toHaveCount(0);
});

test("a move is seen only on the game's own page, in view", async ({ meet, newDevice }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  await bob.open("");
  await ann.move("B2");
  await expect(bob.page.locator(".distant-game")).toContainText("Your turn");
  await bob.setHidden(true);
  await bob.page.locator(".distant-game").click();
  await bob.board.expect("x", "B2");
  // A hidden tab sends at once whatever receipt it owes, so one would come with this name.
  await bob.inFold("Names", () => bob.field("Player 2 name").fill("Bob"));
  await expect(ann.turn).toContainText("Bob");
  await expect(ann.delivery).toHaveText("Sent, not seen yet");
  const [sentence, link = ""] = (await ann.shared("Remind")).split("\n");
  expect(sentence).toBe("Tic-tac-toe: I am waiting for you.");
  const cutOff = await newDevice();
  await cutOff.page.route("**/relays.json", (route) => route.fulfill({ json: [] }));
  await (await cutOff.open(link)).board.expect("x", "B2");

  await bob.setHidden(false);
  await expect(ann.delivery).toHaveText("Seen", { timeout: 15_000 });
  await expect(ann.button("Remind")).toHaveCount(0);
});

test("an ending and an offer wait on Home until they are seen", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  const listed = bob.page.locator(".distant-game");
  await bob.open("");
  await ann.confirm("Resign");
  await expect(listed).toHaveText("Tic-tac-toe You won");
  await bob.reload();
  await listed.click();
  await expect(bob.result).toContainText("You won");
  await bob.open("");
  await bob.reload();
  await expect(bob.page.locator(".games")).toBeVisible();
  await expect(listed).toHaveCount(0);
  await ann.press("Rematch");
  await expect(listed).toHaveText("Tic-tac-toe Rematch offered to you");
});

test("a rematch is withdrawn, declined, and then of other games", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  const firstLink = bob.page.url();
  await alternate([ann, bob], FIRST_WINS);
  await ann.press("Rematch");
  await expect(bob.button("Decline")).toBeVisible();
  await ann.press("Withdraw");
  await expect(bob.button("Decline")).toBeHidden();
  await ann.press("Rematch");
  await bob.press("Decline");
  await expect(ann.message).toHaveText("Your friend declined a rematch.");

  await bob.inSheet("Other game", async () => {
    await bob.choose("Game", "Battleship");
    await bob.choose("Turns", "Salvo");
    await bob.press("Offer this game");
  });
  await expect(ann.message).toHaveText("Your friend offers another game: Battleship (Salvo).");
  await ann.press("Accept");
  for (const friend of [ann, bob]) {
    await expect(friend.page.locator("h1")).toHaveText("Battleship");
    await expect(friend.turn).toContainText("Salvo");
  }
  await bob.confirm("Resign");
  await ann.expectCounters("score", 2, 0);

  await ann.inSheet("Other game", async () => {
    await ann.choose("Game", "Four in a row");
    await ann.press("Offer this game");
  });
  await bob.open("");
  await bob.open(firstLink);
  await bob.press("Accept");
  await alternate([ann, bob], "A6 B6");
  await bob.confirm("Resign");
  await ann.expectCounters("score", 3, 0);
  await ann.open("progress");
  await expect(ann.page.getByRole("listitem").filter({ hasText: /1 won/ })).toHaveCount(3);
  await expect(ann.page.locator(".recent li")).toHaveText([/Four in a row/, /Tic-tac-toe/]);
});
