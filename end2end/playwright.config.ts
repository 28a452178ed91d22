import { defineConfig } from "@playwright/test";
import { baseURL, leanLaunchOptions, oldDist } from "./support/settings";

export default defineConfig({
  testDir: "specs",
  testIgnore: oldDist ? [] : "upgrade.spec.ts",
  globalSetup: "./support/serve-dist.ts",
  fullyParallel: true,
  // One more than a small machine has cores, since a test spends part of its time waiting.
  workers: 3,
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
    // Animations are drawn in software, at great cost. The specs of plain play keep them.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
  },
});
