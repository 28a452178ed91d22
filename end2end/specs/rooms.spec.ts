// Rooms, through the real relay programs. The rules of a room are tested natively.

import { expect, Friend, test } from "../support/distant";
import { expectAccessible } from "../support/probes";
import { createRoom, enterRoom, headline, sitDown, standings } from "../support/rooms";

test("six browsers play a round robin, and end with the same standings", async ({
  addRelay,
  newDevice,
}) => {
  test.slow();
  await Promise.all([addRelay(), addRelay("sloppy")]);
  const ann = await newDevice();
  const link = await createRoom(ann, "Ann");
  const guests = await Promise.all(
    ["Bo", "Bo", "=1+1", "Чжан", "李"].map(async (name) => {
      const guest = await newDevice();
      await enterRoom(guest, link, name);
      return guest;
    }),
  );
  const everyone = [ann, ...guests];
  await ann.press("Start tournament");

  // The first round is played out, with a reload, and returns to the standings by itself.
  const openers = await Promise.all(everyone.map((player) => sitDown(player, 1)));
  await Promise.all(
    everyone.map(async (player, index) => {
      for (const cell of openers[index] ? ["A1", "B1", "C1"] : ["A2", "B2"]) {
        await player.move(cell);
        if (player === ann && cell === "A1") await ann.reload();
      }
      await expect(player.result).toHaveAttribute("data-result", "player-1");
      await expect(player.page.getByRole("table", { name: "Standings" })).toBeVisible();
    }),
  );
  // In the others, whoever does not start resigns, and nobody waits to be moved on.
  for (const round of [2, 3, 4, 5]) {
    const starts = await Promise.all(everyone.map((player) => sitDown(player, round)));
    await Promise.all(
      everyone.map(async (player, index) => {
        if (!starts[index]) await player.confirm("Resign");
        await player.press("Back to the room");
      }),
    );
  }

  await expect(headline(ann)).toContainText("First place");
  const table = await standings(ann);
  for (const guest of guests) await expect.poll(() => standings(guest)).toEqual(table);
  const rows = (await ann.download("Export CSV")).trim().split("\r\n").slice(1);
  const cells = rows.map((row) => row.split(","));
  expect(cells.map(([, name]) => name).sort()).toEqual(
    ["Ann", "Bo", "Bo (2)", "'=1+1", "Чжан", "李"].map((name) => `"${name}"`).sort(),
  );
  expect(cells.map(([, , points]) => points)).toEqual(["3", "3", "3", "2", "2", "2"]);
  await ann.open("");
  await expect(ann.page.locator(".game-row")).toHaveText("Ann’s room Tic-tac-toe");
});

test("a timed friendly is shown on the projector, and the organiser moves on", async ({
  addRelay,
  newDevice,
}) => {
  await addRelay();
  const [ann, bo, laptop] = [await newDevice(), await newDevice(), await newDevice()];
  const link = await createRoom(ann, "Ann", () => ann.field("Clock").selectOption({ index: 2 }));
  await enterRoom(bo, link, "Bo");
  await expectAccessible(ann.page);
  await bo.press("Play Ann");
  await ann.press("Accept");
  await bo.move("B2");
  const clock = ann.field("Player 2 clock");
  await expect(clock).not.toHaveText(await clock.innerText());

  const wall = await new Friend(await laptop.page.context().newPage()).open(`${link}/projector`);
  await expect(wall.page.locator("[data-cell=B2]")).toHaveAttribute("data-state", /x/);
  await expectAccessible(wall.page);

  await ann.press("Room");
  await laptop.open(await ann.privateLink());
  await ann.page.close();
  await expect(laptop.page).toHaveURL(link);
  await laptop.move("A1");
  await bo.board.expect("o", "A1");
  await laptop.press("Room");
  await laptop.press("Remove Bo");
  await laptop.page.getByRole("dialog").getByRole("button", { name: "Remove Bo" }).click();
  await expect(bo.notice).toHaveText("The organiser has removed you from this room.");
});

test("a room says when a relay is throttling", async ({ addRelay, newDevice }) => {
  await addRelay("rate-limited");
  const ann = await newDevice();
  await createRoom(ann, "Ann");
  await ann.expectConnected();
  await ann.press("More");
  await expect(async () => {
    await ann.button("Close the door").click();
    await expect(ann.notice).toContainText("A relay is throttling", { timeout: 500 });
  }).toPass();
});
