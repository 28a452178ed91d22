// What two friends can do in a game by link, while the relays behave.

import { alternate, expect, Friend, test } from "../support/distant";
import { DRAWN, FIRST_WINS } from "../support/game-page";
import { LINE_GAMES } from "../support/games";
import { expectAccessible } from "../support/probes";

test("nothing is contacted until a link is made", async ({ host, addRelay, newDevice }) => {
  await addRelay();
  const ann = await newDevice();
  const sockets: string[] = [];
  ann.page.on("websocket", (socket) => sockets.push(socket.url()));
  await ann.open("");
  await ann.press("Play a friend");
  await ann.press("Invite a friend");
  await expect(ann.page.getByText("Relays see your network address")).toBeVisible();
  expect([...sockets, ...host.requests.filter((path) => path.includes("relays"))]).toEqual([]);

  await ann.press("Create link");
  await ann.expectConnected();
  await expect(ann.field("Invitation link")).not.toBeEditable();
  await expect(ann.page.getByRole("img", { name: /QR code/ })).toBeVisible();
  expect(sockets).toHaveLength(1);
  await expectAccessible(ann.page);
  await ann.page.goBack();
  await expect(ann.page.locator(".distant-game")).toHaveText("Tic-tac-toe Invited");
});

test("a whole game, a rematch that swaps who starts, and the statistics", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  await expect(ann.page).toHaveTitle(/^Your turn/);
  await expect(bob.page).toHaveTitle("Tic-tac-toe · Quadrille");
  await expect(ann.button("Hint")).toHaveCount(0);
  await bob.board.click("C3");
  await expect(bob.notice).toHaveText("It is not your turn.");

  await alternate([ann, bob], FIRST_WINS);
  await expect(ann.result).toContainText("You won");
  await ann.expectSent();
  await expect(bob.result).toHaveAttribute("data-result", "player-1");
  await expect(bob.speech).toContainText("Your friend (X) played C1. Your friend won.");

  await bob.press("Rematch");
  await expect(ann.message).toHaveText("Your friend wants a rematch.");
  await ann.press("Rematch");
  await expect(bob.page).toHaveTitle(/^Your turn/);
  await expect(ann.page).not.toHaveTitle(/Your turn/);
  await alternate([bob, ann], DRAWN);
  for (const friend of [ann, bob]) {
    await expect(friend.result).toHaveAttribute("data-result", "draw");
    await friend.expectCounters("score", 1, 0);
  }
  await bob.press("Review");
  await expect(bob.page.locator("h1")).toHaveText("Review: Tic-tac-toe");
  await bob.open("statistics");
  const record = bob.page.getByRole("listitem").filter({ hasText: "A distant friend" }).first();
  await expect(record).toContainText(/1 (drawn|tied).*1 lost/);
});

test("the other games on one board pass their moves on, and Swap2 its choice", async ({ meet }) => {
  const [ann, bob] = await meet("gomoku", (ann) => ann.field("Swap2 opening").check());
  for (const cell of ["H8", "A1", "I8"]) await ann.move(cell);
  await expect(ann.button("Take Black")).toHaveCount(0);
  await bob.press("Take Black");
  await alternate([ann, bob], "A2 J8 A3 K8 A5 L8");
  await expect(ann.result).toHaveAttribute("data-result", "player-2");

  for (const game of LINE_GAMES.filter((game) => !["tic-tac-toe", "gomoku"].includes(game))) {
    await bob.join(await ann.invite(game));
    for (const [mover, other] of [
      [ann, bob],
      [bob, ann],
    ] as const) {
      await expect(mover.board.root).toHaveAttribute("aria-readonly", "false");
      await mover.board.open.first().click();
      await expect(other.board.root).toHaveAttribute("aria-readonly", "false");
      await other.board.expect(
        "last",
        (await mover.board.names(mover.board.showing("last"))).join(" "),
      );
    }
    await ann.confirm("Resign");
    await expect(bob.result).toHaveAttribute("data-result", "player-2");
  }
});

test("the inviter chooses the rules and who starts", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe", async (ann) => {
    await ann.choose("Variant", "Misère 3×3: a line loses");
    await ann.choose("Who starts", "Your friend");
  });
  await expect(bob.turn).toContainText("misère");
  await alternate([bob, ann], FIRST_WINS);
  await expect(ann.result).toContainText("You won");
});

test("undo needs consent, a name stays text, and resigning ends the game", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  await ann.move("A1");
  await ann.press("Undo");
  await bob.press("Decline");
  await expect(ann.message).toHaveText("Your friend declined to undo.");
  await bob.move("B2");
  await ann.board.expect("o", "B2");
  await ann.press("Undo");
  await bob.press("Allow");
  for (const friend of [ann, bob]) await expect(friend.tokens).toHaveCount(0);
  await ann.inFold("Names", () => ann.field("Player 1 name").fill("<b>Ann</b>"));
  await ann.inFold("Say something", () => ann.press("Good luck!"));
  await expect(bob.page.locator(".plate").first()).toHaveText("<b>Ann</b>“Good luck!”");
  await expect(bob.speech).toContainText("<b>Ann</b>: “Good luck!”");
  await expect(bob.turn).toContainText("<b>Ann</b> (X) to move");
  await expectAccessible(bob.page);
  await ann.confirm("Resign");
  await expect(bob.result).toContainText("<b>Ann</b> resigned.");
  await expect(ann.result).toHaveAttribute("data-result", "player-2");
});

test("home lists the games in progress, those that await you first", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  await ann.move("B2");
  await ann.expectSent();
  await ann.invite("gomoku");
  await ann.open("");
  await ann.reload();
  const games = ann.page.locator(".distant-game");
  await expect(games).toHaveText(["Gomoku Invited", "Tic-tac-toe Your friend’s turn"]);
  await bob.move("A1");
  await expect(games).toHaveText(["Tic-tac-toe Your turn", "Gomoku Invited"]);
  await expect(ann.page).toHaveTitle(/^Your turn/);
  await games.first().click();
  await ann.board.expect("o", "A1");
});

test("two who join at once settle to one player", async ({ addRelay, newDevice }) => {
  await addRelay();
  const [ann, bob, cat] = [await newDevice(), await newDevice(), await newDevice()];
  const link = await ann.invite("tic-tac-toe");
  await Promise.all([bob.open(link), cat.open(link)]);
  const buttons = await Promise.all(
    [bob, cat].map((friend) => friend.button("Join").elementHandle()),
  );
  await Promise.all(
    buttons.map((button) =>
      button.evaluate((it: HTMLElement) => {
        it.click();
      }),
    ),
  );
  await ann.move("B2");
  const isWatching = (friend: Friend) => friend.seatsTaken.isVisible();
  await expect.poll(async () => (await isWatching(bob)) !== (await isWatching(cat))).toBe(true);
  await expect(ann.field("Invitation link")).toBeHidden();
  await ann.confirm("Resign");
  for (const friend of [bob, cat]) await expect(friend.result).toContainText("resigned");
  const verdicts = await Promise.all(
    [bob, cat].map(({ result }) => result.locator(".turn").innerText()),
  );
  expect(verdicts.sort()).toEqual(["Player 2 won", "You won"]);
});

test("two tabs of one player never fork the game", async ({ meet }) => {
  const [ann, bob] = await meet("tic-tac-toe");
  const otherTab = await new Friend(await ann.page.context().newPage()).open(ann.page.url());
  await otherTab.expectConnected();
  await Promise.all([ann.board.click("A1"), otherTab.board.click("C3")]);
  await bob.move("B2");
  await ann.board.expect("o", "B2");
  const [played = ""] = await bob.board.names(bob.board.showing("x"));
  for (const tab of [ann, otherTab, bob]) await tab.board.expect("x", played);
  await otherTab.move("B1");
  await bob.board.expect("x", `${played} B1`);
});

test("a link that is cut off or changed says so", async ({ addRelay, newDevice }) => {
  await addRelay();
  const [ann, bob] = [await newDevice(), await newDevice()];
  const link = await ann.invite("tic-tac-toe");
  await bob.open(link.slice(0, -9));
  await expect(bob.notice).toContainText("cut off");
  await bob.open(`${link.slice(0, -20)}${link.at(-20) === "0" ? "1" : "0"}${link.slice(-19)}`);
  await expect(bob.notice).toContainText("damaged");
  await bob.join(`${link}).`);
});
