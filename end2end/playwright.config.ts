import { defineConfig } from "@playwright/test";
import { baseURL, leanLaunchOptions, oldDist } from "./support/settings";

export default defineConfig({
  testDir: "specs",
  testIgnore: oldDist ? [] : "upgrade.spec.ts",
  globalSetup: "./support/serve-dist.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Generous, since computer players think in earnest and build machines are slow.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: process.env.CI ? "dot" : "list",
  use: {
    // Go to "./" or "./#/gomoku": an address that starts with "/" would leave the sub-path.
    baseURL,
    browserName: "chromium",
    launchOptions: leanLaunchOptions,
    // A service worker would hide requests from `page.route`. The offline specs allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
