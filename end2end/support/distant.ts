// For tests of distant play: a host, its relays, and as many devices as there are people.

import type { BrowserContext, BrowserContextOptions } from "@playwright/test";
import { test as base, expect } from "./hosted";
import { Relay, type Manner } from "./relays";
import { SeaPage } from "./sea-page";

export class Friend extends SeaPage {
  readonly delivery = this.page.locator("[data-delivery]");
  readonly errand = this.page.locator(".errand p");
  readonly seatsTaken = this.page.locator(".seats-taken");
  readonly message = this.page.locator(".controls > .message-line");

  /** `choose` may change the invitation's terms. */
  async invite(game: string, choose?: () => Promise<unknown>): Promise<string> {
    await this.open(game);
    await this.press("Invite a friend");
    await choose?.();
    await this.press("Create link");
    return this.field("Invitation link").inputValue();
  }

  async join(link: string, name?: string): Promise<void> {
    await this.open(link);
    if (name) await this.field("Your name").fill(name);
    await this.press("Join");
    await this.expectConnected();
  }

  /** A relay works, and holds all that this seat has to say. */
  async expectConnected(): Promise<void> {
    await expect(this.delivery).toHaveAttribute("data-delivery", /^(idle|sent|seen)$/);
  }

  /** The friend may have seen it by now. */
  async expectSent(): Promise<void> {
    await expect(this.delivery).toHaveAttribute("data-delivery", /^(sent|seen)$/);
  }

  /** Waits for the turn first. */
  async move(cells: string, grid = this.board): Promise<void> {
    // Not `expect`, which describes the whole grid each time that it looks in vain.
    await grid.root.and(this.page.locator('[aria-readonly="false"]')).waitFor({ timeout: 15_000 });
    await grid.click(cells);
  }

  async hideFleet(): Promise<void> {
    await this.placeFleet();
    await this.press("Done");
  }

  /** For a button that asks first. */
  async confirm(name: string): Promise<void> {
    await this.press(name);
    await expect(this.button("Cancel")).toBeVisible();
    await this.press(name);
  }

  /** By links alone: presses Send link, and has the friend open what it gives. */
  async sendLink(to: Friend): Promise<void> {
    const [, link = ""] = (await this.shared("Send link")).split("\n");
    await to.open(link);
  }

  async privateLink(): Promise<string> {
    await this.press("More");
    const link = await this.shared("Private link");
    await this.closeSheet();
    return link;
  }

  /** Makes the page believe that its tab is in the background, or no longer is. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }
}

/** The moves are made in turn, starting with the first of the two. */
export async function alternate([first, second]: Pair, cells: string): Promise<void> {
  for (const [index, cell] of cells.split(" ").entries()) {
    await (index % 2 === 0 ? first : second).move(cell);
  }
}

export type Pair = [inviter: Friend, guest: Friend];

interface Fixtures {
  /** Lists one more relay for the site. It is running unless it is `down`. */
  addRelay: (manner?: Manner | "down") => Promise<Relay>;
  newDevice: (options?: BrowserContextOptions) => Promise<Friend>;
  /** Two people in a game, with one plain relay unless the test has added its own. */
  meet: (game: string, choose?: (inviter: Friend) => Promise<unknown>) => Promise<Pair>;
}

interface WorkerFixtures {
  /** Plain relays that earlier tests left running. Each game has its own keys, so none meets another. */
  idleRelays: Relay[];
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  idleRelays: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
    async ({}, use) => {
      const relays: Relay[] = [];
      await use(relays);
      for (const relay of relays) await relay.stop();
    },
    { scope: "worker" },
  ],
  addRelay: async ({ host, idleRelays }, use) => {
    const relays: Relay[] = [];
    await use(async (manner = "plain") => {
      const idle = manner === "plain" ? idleRelays.pop() : undefined;
      const relay = idle ?? (await Relay.reserve(manner === "down" ? "plain" : manner));
      relays.push(relay);
      host.relays.push(relay.address);
      return idle || manner === "down" ? relay : relay.start();
    });
    for (const relay of relays) {
      if (relay.manner === "plain" && relay.isRunning) idleRelays.push(relay);
      else await relay.stop();
    }
  },
  newDevice: async ({ browser, baseURL, watch, allowError }, use) => {
    allowError(/WebSocket connection to 'ws:\/\/127\.0\.0\.1:\d+\/' failed/);
    const devices: BrowserContext[] = [];
    await use(async (options) => {
      const device = await browser.newContext({ baseURL, ...options });
      devices.push(device);
      watch(device);
      return new Friend(await device.newPage());
    });
    for (const device of devices) await device.close();
  },
  meet: async ({ host, addRelay, newDevice }, use) => {
    await use(async (game, choose) => {
      if (host.relays.length === 0) await addRelay();
      const [inviter, guest] = [await newDevice(), await newDevice()];
      await guest.join(await inviter.invite(game, async () => choose?.(inviter)));
      await expect(inviter.field("Invitation link")).toBeHidden();
      return [inviter, guest];
    });
  },
});

export { expect };
