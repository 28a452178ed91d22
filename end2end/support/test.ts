// Playwright's `test`, made to fail on any console error or uncaught exception in any tab, and on
// any socket that is not on loopback.

import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { isOnLoopback } from "./server";

interface Fixtures {
  faults: { seen: string[]; allowed: RegExp[] };
  /** Excuses the errors that match, for a test that provokes them. */
  allowError: (pattern: RegExp) => void;
  /** Holds one more device to the same standard. */
  watch: (device: BrowserContext) => void;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  faults: async ({}, use) => {
    const faults: Fixtures["faults"] = { seen: [], allowed: [] };
    await use(faults);
    const isAllowed = (fault: string) => faults.allowed.some((pattern) => pattern.test(fault));
    const unexpected = faults.seen.filter((fault) => !isAllowed(fault));
    expect(unexpected, "errors in the browser's console").toEqual([]);
  },
  allowError: ({ faults }, use) => use((pattern) => faults.allowed.push(pattern)),
  watch: [
    async ({ context, faults: { seen } }, use) => {
      const watchSockets = (page: Page) =>
        page.on("websocket", (socket) => {
          if (!isOnLoopback(socket.url())) seen.push(`A socket to ${socket.url()}`);
        });
      const watch = (device: BrowserContext) => {
        device.on("console", (message) => {
          if (message.type() === "error") seen.push(`${message.text()} ${message.location().url}`);
        });
        device.on("weberror", (thrown) => seen.push(String(thrown.error())));
        device.on("page", watchSockets);
      };
      watch(context);
      await use(watch);
    },
    { auto: true },
  ],
});

export { expect };
