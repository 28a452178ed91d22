import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { GAMES } from "../support/games";
import { expect, open, playOneRound, startWorker, test } from "../support/hosted";
import { buildNextVersion, codeFile } from "../support/next-version";
import { dist, subPath } from "../support/settings";

test.use({ serviceWorkers: "allow" });

test.beforeAll(() => {
  // The hook may need compiling first, which should not count against any one test.
  test.setTimeout(600_000);
  buildNextVersion(test.info().outputPath("warm-up"), "debug");
});

const nextVersion = () => buildNextVersion(test.info().outputPath("next"), "release");
const updateButton = (page: Page) => page.getByRole("button", { name: "Update", exact: true });
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

/** Opens the site and waits until its offline copy is in charge. */
async function visit(page: Page, address = "./") {
  await open(page, address);
  const script = new URL("sw.js", page.url()).href;
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(script);
}

/** The page looks for a new version whenever the player comes back to it. */
async function comeBackTo(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

async function pressUpdate(page: Page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expect(page.locator("#frame")).toHaveCount(0);
}

/** Checks that the tab has loaded the code of the build in `site`, and of no other. */
async function expectToRun(page: Page, site: string) {
  const worker = page.waitForEvent("worker");
  expect(await startWorker(page)).toBe("ready");
  expect(path.basename((await worker).url())).toBe(codeFile(site, "worker", "js"));
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  const app = loaded.map((url) => path.basename(url)).filter((name) => name.startsWith("app-"));
  expect(new Set(app)).toEqual(
    new Set([codeFile(site, "app", "js"), codeFile(site, "app", "wasm")]),
  );
}

test("after one visit to the home page, every game plays offline", async ({
  page,
  context,
  host,
}) => {
  await visit(page);
  await page.close();
  await host.close();
  await context.setOffline(true);

  const tab = await context.newPage();
  for (const game of GAMES) await playOneRound(tab, game);
  for (const address of ["./?from=mail#/gomoku", "./index.html#/gomoku"]) {
    await open(tab, address);
    await expect(tab.getByLabel("Player 2 moves")).toHaveText("1");
  }
});

test("the offline copy waits for the app, and a first visit offers no update", async ({ page }) => {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (script) => {
      if (document.getElementById("frame")) console.error("registered while still loading");
      return register(script);
    };
  });
  await visit(page);
  await playOneRound(page, "tic-tac-toe");
  await expect(page.locator("html")).not.toHaveAttribute("data-update");
});

test("a new version waits to be asked for, and the game survives it", async ({ page, host }) => {
  await visit(page, "./#/tic-tac-toe");
  await page.locator("[data-cell=A1]").click();
  const next = (host.folders[subPath] = nextVersion());

  await comeBackTo(page);
  await expect(updateButton(page)).toBeVisible();
  await page.locator("[data-cell=B2]").click();
  await expectToRun(page, dist);

  // A reload alone changes nothing, and the offer stands.
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  await expectToRun(page, dist);

  await host.close();
  await pressUpdate(page);
  await expectToRun(page, next);
  await expect(page.locator("[data-cell=A1]")).toHaveAttribute("data-state", /\bx\b/);
  await expect(page.locator("[data-cell=B2]")).toHaveAttribute("data-state", /\bo\b/);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await expect(updateButton(page)).toHaveCount(0);
});

test("an old tab keeps its own version after another has updated", async ({
  page: updated,
  context,
  host,
}) => {
  const old = await context.newPage();
  await visit(updated);
  await visit(old);
  const next = (host.folders[subPath] = nextVersion());
  await comeBackTo(updated);
  await pressUpdate(updated);
  await expectToRun(updated, next);

  // The old tab starts a worker now, when the host has none of its files.
  await playOneRound(updated, "ultimate");
  await playOneRound(old, "battleship");
  await expectToRun(old, dist);
  expect(await cacheNames(old)).toHaveLength(2);

  await updated.close();
  await pressUpdate(old);
  await expectToRun(old, next);
  await expect.poll(() => cacheNames(old)).toHaveLength(1);
});

const HALF_DEPLOYED: Record<string, (site: string) => void> = {
  "a file is missing": (site) => {
    rmSync(path.join(site, codeFile(site, "worker", "wasm")));
  },
  "a file is cut short": (site) => {
    const file = path.join(site, codeFile(site, "worker", "wasm"));
    writeFileSync(file, readFileSync(file).subarray(0, 1000));
  },
  "the page is still the old one": (site) => {
    cpSync(path.join(dist, "index.html"), path.join(site, "index.html"));
  },
};

for (const [fault, spoil] of Object.entries(HALF_DEPLOYED)) {
  test(`a version is not offered while ${fault}`, async ({ page, host, allowError }) => {
    allowError(/worker-\w+\.wasm/);
    await visit(page);
    const next = nextVersion();
    const spoilt = (host.folders[subPath] = test.info().outputPath("spoilt"));
    cpSync(next, spoilt, { recursive: true });
    spoil(spoilt);

    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      return new Promise((resolve) => {
        registration.addEventListener("updatefound", () => {
          const worker = registration.installing;
          worker?.addEventListener("statechange", () => {
            resolve(worker.state);
          });
        });
        void registration.update();
      });
    });
    expect(outcome).toBe("redundant");
    await expect(updateButton(page)).toHaveCount(0);
    await expectToRun(page, dist);

    host.folders[subPath] = next;
    await comeBackTo(page);
    await pressUpdate(page);
    await expectToRun(page, next);
  });
}

test("two copies on one origin leave each other's caches alone", async ({ page, host }) => {
  host.folders["/"] = dist;
  await visit(page, "/");
  await page.evaluate(() => caches.open("another site's"));
  await visit(page, subPath);
  await visit(page, "/");

  const next = (host.folders["/"] = nextVersion());
  await comeBackTo(page);
  await pressUpdate(page);
  await expect
    .poll(async () => (await cacheNames(page)).map((name) => name.replace(/:\w+$/, "")))
    .toEqual(["another site's", `quadrille:${subPath}`, "quadrille:/"]);

  await host.close();
  await open(page, subPath);
  await expectToRun(page, dist);
  await open(page, "/");
  await expectToRun(page, next);
});

test("a development build clears away an offline copy at its address", async ({ page, host }) => {
  await visit(page);
  const development = buildNextVersion(test.info().outputPath("development"), "debug");
  host.folders[subPath] = development;
  await Promise.all([page.waitForEvent("load"), comeBackTo(page)]);
  await expect(page.locator("#frame")).toHaveCount(0);
  await expectToRun(page, development);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
