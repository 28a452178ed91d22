// Stands between a device and the real relays on loopback, to give them manners that they lack.

import type { Page } from "@playwright/test";

export interface NostrEvent {
  id: string;
  kind: number;
  created_at: number;
}

type Request =
  ["EVENT", NostrEvent] | ["REQ", id: string, filter: { kinds: number[] }] | ["CLOSE", id: string];

/** Gives the answer to a request in the relay's place, or nothing to let it through. */
export type Policy = (request: Request) => unknown[] | undefined;

/** What NIP-78 asks of a relay, in strfry's words. */
export const authorOnly: Policy = (request) =>
  request[0] === "REQ" && request[2].kinds.includes(30078)
    ? ["CLOSED", request[1], "ERROR: auth-required: requested filter requires authentication"]
    : undefined;

export const withholding: Policy = (request) =>
  request[0] === "EVENT" ? ["OK", request[1].id, true, ""] : undefined;

export const refusing =
  (reason: string, isRefused: (event: NostrEvent) => boolean = () => true): Policy =>
  (request) =>
    request[0] === "EVENT" && isRefused(request[1])
      ? ["OK", request[1].id, false, reason]
      : undefined;

export const refusingTheFuture = refusing(
  "invalid: created_at too late",
  (event) => event.created_at > Date.now() / 1000 + 900,
);

export const dismissing =
  (reason: string): Policy =>
  (request) =>
    request[0] === "REQ" ? ["CLOSED", request[1], reason] : undefined;

export class Meddler {
  /** Every event that the device has offered. */
  readonly events: NostrEvent[] = [];
  /** How many sockets it has opened. */
  sockets = 0;
  private deadSockets = 0;

  private constructor(public policy?: Policy) {}

  /** It must come before the page opens. */
  static async between(page: Page, relay: { address: string }, policy?: Policy): Promise<Meddler> {
    const meddler = new Meddler(policy);
    await page.routeWebSocket(`${relay.address}/`, (device) => {
      const server = device.connectToServer();
      const number = ++meddler.sockets;
      server.onMessage((text) => {
        if (number > meddler.deadSockets) device.send(text);
      });
      device.onMessage((text) => {
        if (number <= meddler.deadSockets) return;
        const request = JSON.parse(String(text)) as Request;
        if (request[0] === "EVENT") meddler.events.push(request[1]);
        const answer = meddler.policy?.(request);
        if (answer) device.send(JSON.stringify(answer));
        else server.send(text);
      });
    });
    return meddler;
  }

  /** Those that are open stay so, but carry nothing more. */
  killSockets(): void {
    this.deadSockets = this.sockets;
  }
}
