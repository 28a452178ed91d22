// Distant games by links alone, on a small phone: the page must show who sends what.

import { expect, test, type Friend } from "../support/distant";
import { PHONE } from "../support/game-page";

async function expectErrand(friend: Friend, words: string): Promise<void> {
  await expect(friend.errand).toContainText(words);
  await expect(friend.errand).toBeInViewport({ ratio: 1 });
}

test("a whole game and a rematch go by links", async ({ addRelay, newDevice }) => {
  await addRelay("sign-in");
  const [ann, bob] = [await newDevice(PHONE), await newDevice(PHONE)];
  await ann.invite("tic-tac-toe");
  await expect(ann.notice).toContainText("No relay can be reached");
  const unmoved = await ann.field("Invitation link").inputValue();
  await ann.move("A1");
  await expect(ann.field("Invitation link")).not.toHaveValue(unmoved);
  const [, first = ""] = (await ann.shared("Share")).split("\n");
  await bob.open(first);
  await bob.press("Join");
  await expectErrand(bob, "Make your move");

  const moveAndSend = async (from: Friend, cell: string, to: Friend) => {
    await from.move(cell);
    await expectErrand(from, "Send your friend the link with your move");
    await from.sendLink(to);
  };
  await moveAndSend(bob, "A2", ann);
  await bob.reload();
  await expectErrand(bob, "Your friend moves, and then sends you a link");
  await moveAndSend(ann, "B1", bob);
  await bob.open(first);
  await moveAndSend(bob, "B2", ann);
  await moveAndSend(ann, "C1", bob);
  await expect(bob.result).toHaveAttribute("data-result", "player-1");
  await expect(ann.button("Send again")).toBeVisible();
  await expect(ann.notice).toBeHidden();

  await bob.press("Rematch");
  await expectErrand(bob, "your request");
  await bob.sendLink(ann);
  await ann.press("Rematch");
  await expectErrand(ann, "your answer");
  await ann.sendLink(bob);
  await expect(bob.turn).toContainText("Your turn");
});

test("after a hit that earns another, the answer goes back", async ({ newDevice }) => {
  const [ann, bob] = [await newDevice(PHONE), await newDevice(PHONE)];
  await bob.open(await ann.invite("battleship", () => ann.choose("Turns", "A hit earns another")));
  await bob.press("Join");
  await bob.hideFleet();
  await bob.sendLink(ann);
  await ann.hideFleet();
  await ann.move("A1", ann.enemy);
  await ann.sendLink(bob);
  await expectErrand(ann, "Your friend must send a link back with what your shot did");
  await expectErrand(bob, "it tells your friend what their shot did");
  await bob.sendLink(ann);
  await ann.enemy.expect("hit", "A1");
  await expect(ann.turn).toContainText("Your turn");
});

test("a link whose share sheet was closed has yet to be sent", async ({ newDevice }) => {
  const [ann, bob] = [await newDevice(), await newDevice(PHONE)];
  await bob.page.addInitScript(() => {
    navigator.share = () => {
      document.body.dataset.share = "closed";
      return Promise.reject(new DOMException("Closed", "AbortError"));
    };
  });
  await bob.open(await ann.invite("tic-tac-toe"));
  await bob.press("Join");
  await bob.press("Send link");
  await expect(bob.page.locator("body")).toHaveAttribute("data-share", "closed");
  await bob.reload();
  await expectErrand(bob, "so that your friend knows you have joined");
});

test("a move made offline waits for the relays, with a link on offer", async ({
  addRelay,
  meet,
}) => {
  const relay = await addRelay();
  const [ann] = await meet("tic-tac-toe");
  await ann.page.context().setOffline(true);
  await relay.stop();
  await ann.move("A1");
  await expect(ann.notice).toContainText("Offline");
  await expect(ann.button("Send link")).toBeVisible();
});
