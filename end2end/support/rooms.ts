// For tests of rooms.

import { expect, type Friend } from "./distant";

/** Gives the room's link. `choose` may change its terms. */
export async function createRoom(
  organiser: Friend,
  name: string,
  choose?: () => Promise<unknown>,
): Promise<string> {
  await organiser.open("");
  await organiser.press("Play a friend");
  await organiser.press("Host a room");
  await organiser.field("Your name").fill(name);
  await choose?.();
  await organiser.press("Create room");
  return organiser.field("Room link").inputValue();
}

export async function enterRoom(guest: Friend, link: string, name: string): Promise<void> {
  await guest.open(link);
  await guest.field("Your name").fill(name);
  await guest.press("Join");
  await expect(guest.field("Room link")).toBeVisible();
}

export function headline({ page }: Friend) {
  return page.locator(".room-headline h2");
}

export function standings({ page }: Friend): Promise<string[]> {
  return page.locator(".standings tbody tr").allInnerTexts();
}

/** Waits for the board of a round, and says whether this player starts there. */
export async function sitDown(player: Friend, round: number): Promise<boolean> {
  const toBoard = player.button("Go to your board");
  await toBoard.or(player.board.root).waitFor();
  // The page may be quicker, and take the player there by itself.
  await toBoard.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  await expect(player.message).toHaveText(`Round ${round}`);
  return (await player.board.root.getAttribute("aria-readonly")) === "false";
}
