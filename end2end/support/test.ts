// Playwright's `test`, made to fail on any console error or uncaught exception in any tab.

import { test as base, expect } from "@playwright/test";

interface Fixtures {
  /** Excuses the errors that match, for a test that provokes them. */
  allowError: (pattern: RegExp) => void;
}

export const test = base.extend<Fixtures>({
  allowError: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (thrown) => errors.push(String(thrown.error())));

      await use((pattern) => allowed.push(pattern));

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
