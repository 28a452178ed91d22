// How one version of the offline copy gives way to the next.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { expect, open, playOneRound, startWorker, test, visit } from "../support/hosted";
import { buildNextVersion, codeFile, sharedNextVersion } from "../support/next-version";
import { dist, subPath } from "../support/settings";

test.use({ serviceWorkers: "allow" });

/** A build whose app and worker both differ from dist's. Tests share it, so none may change it. */
let next: string;

test.beforeAll(async () => {
  // The hook may need compiling first, which should not count against any one test.
  test.setTimeout(600_000);
  next = await sharedNextVersion(test.info().project.outputDir);
});

/** Milliseconds in which a page that reloads in a loop would do so several times. */
const QUIET_SPELL = 3000;

const updateButton = (page: Page) => page.getByRole("button", { name: "Update", exact: true });
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

/** The page looks for a new version whenever the player comes back to it. */
async function comeBackTo(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** As the app does when a part of it, or the worker, does not arrive. */
async function reportFailedLoad(page: Page) {
  await page.evaluate(() => dispatchEvent(new Event("quadrille:load-failed")));
}

function workerStates(page: Page) {
  return page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return [installing, waiting, active].flatMap((worker) => worker?.state ?? []);
  });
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
  const app = loaded.flatMap((url) => /\bapp-\w+\/.*/.exec(url) ?? []);
  const [script, wasm] = [codeFile(site, "app", "js"), codeFile(site, "app", "wasm")];
  expect(app).toEqual(expect.arrayContaining([script, wasm]));
  expect(app.filter((file) => !file.startsWith(path.dirname(wasm)))).toEqual([]);
}

test("a new version waits to be asked for, and the game survives it", async ({ page, host }) => {
  await visit(page, "./#/tic-tac-toe");
  await page.locator("[data-cell=A1]").click();
  host.folders[subPath] = next;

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
  host.folders[subPath] = next;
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

/** A copy of `site` with something wrong with it. */
function spoilt(site: string, spoil: (copy: string) => void): string {
  const copy = test.info().outputPath("spoilt");
  cpSync(site, copy, { recursive: true });
  spoil(copy);
  return copy;
}

function cutWorkerShort(site: string) {
  const file = path.join(site, codeFile(site, "worker", "wasm"));
  writeFileSync(file, readFileSync(file).subarray(0, 1000));
}

function loseApp(site: string) {
  rmSync(path.join(site, codeFile(site, "app", "wasm")));
}

/** Has the browser fetch the server's service worker, and returns the state that it comes to. */
function tryToInstall(page: Page) {
  return page.evaluate(async () => {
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
}

const HALF_DEPLOYED: Record<string, (site: string) => void> = {
  "a file is missing": (site) => {
    rmSync(path.join(site, codeFile(site, "worker", "wasm")));
  },
  "a file is cut short": cutWorkerShort,
  "the page is still the old one": (site) => {
    cpSync(path.join(dist, "index.html"), path.join(site, "index.html"));
  },
};

test("a version is not offered until it is deployed whole, and a failed download looks for it", async ({
  page,
  host,
  allowError,
}) => {
  allowError(/worker-\w+\.wasm/);
  await visit(page);
  for (const [fault, spoil] of Object.entries(HALF_DEPLOYED)) {
    host.folders[subPath] = spoilt(next, spoil);
    expect(await tryToInstall(page), fault).toBe("redundant");
    await expect(updateButton(page)).toHaveCount(0);
    await expectToRun(page, dist);
  }
  host.folders[subPath] = next;
  await reportFailedLoad(page);
  await pressUpdate(page);
  await expectToRun(page, next);
});

test("a bad response that the browser has kept does not block an update", async ({
  page,
  host,
  allowError,
}) => {
  allowError(/worker-\w+\.wasm/);
  await visit(page);
  host.headers["Cache-Control"] = "max-age=31536000";
  host.folders[subPath] = spoilt(next, cutWorkerShort);
  const file = codeFile(next, "worker", "wasm");
  await page.evaluate(async (file) => (await fetch(file)).text(), file);
  expect(await tryToInstall(page)).toBe("redundant");

  host.folders[subPath] = next;
  expect(await tryToInstall(page)).toBe("installed");
  await pressUpdate(page);
  await expectToRun(page, next);
});

test.describe("when the cache has been deleted,", () => {
  const storedFiles = (page: Page) =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(stores.map((store) => store.keys()));
      return requests.flat().map((request) => request.url);
    });
  let whole: string[];

  test.beforeEach(async ({ page, allowError }) => {
    allowError(/favicon/);
    await visit(page);
    whole = await storedFiles(page);
    // From outside the site, where no script of ours is running.
    await page.goto("icons/icon.svg");
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
  });

  test("the next visit refills it", async ({ page, host }) => {
    await open(page, "./");
    await expect.poll(() => storedFiles(page)).toHaveLength(whole.length);
    await host.close();
    await page.reload();
    await playOneRound(page, "battleship");
  });

  test("a newer version is stored without being offered to itself", async ({ page, host }) => {
    host.folders[subPath] = next;
    await open(page, "./");
    await expect.poll(() => storedFiles(page)).toHaveLength(whole.length);
    await expect.poll(() => workerStates(page)).toEqual(["activated"]);
    await expect(updateButton(page)).toHaveCount(0);
    await host.close();
    await page.reload();
    await expectToRun(page, next);
  });

  test("a half-finished upload starts no loop of reloads", async ({ page, host, allowError }) => {
    allowError(/quadrille_bg\.wasm/);
    host.folders[subPath] = spoilt(next, loseApp);
    let loads = 0;
    page.on("load", () => loads++);
    await page.goto("./");
    await expect(page.locator("#loading")).toContainText("could not be loaded");
    await page.waitForTimeout(QUIET_SPELL);
    expect(loads).toBe(1);

    host.folders[subPath] = next;
    await page.reload();
    await expect(page.locator("#frame")).toHaveCount(0);
    await expectToRun(page, next);
  });
});

test("a stored version that cannot start gives way to the next by itself", async ({
  page,
  host,
  allowError,
}) => {
  allowError(/WebAssembly/);
  await visit(page);
  await page.evaluate(
    async (file) => {
      const cache = await caches.open((await caches.keys()).join());
      await cache.put(file, new Response("", { headers: { "Content-Type": "application/wasm" } }));
    },
    codeFile(dist, "app", "wasm"),
  );
  host.folders[subPath] = next;
  await page.reload();
  await expect(page.locator("body:not(:has(#frame)) h1")).toBeVisible();
  await expectToRun(page, next);
});

test.describe("with no service worker,", () => {
  test.beforeEach(({ context }) =>
    context.addInitScript("delete Navigator.prototype.serviceWorker"),
  );

  test("a failed download offers an update only after a deploy", async ({ page, host }) => {
    await open(page, "./#/tic-tac-toe");
    await page.locator("[data-cell=A1]").click();
    await Promise.all([page.waitForEvent("requestfinished"), reportFailedLoad(page)]);
    await page.locator("[data-cell=B2]").click();
    await expect(page.locator("html")).not.toHaveAttribute("data-update");

    host.folders[subPath] = next;
    await reportFailedLoad(page);
    await pressUpdate(page);
    await expectToRun(page, next);
    await expect(page.locator("[data-cell=B2]")).toHaveAttribute("data-state", /\bo\b/);
  });

  test("a stale page whose files have gone reloads itself, but only once", async ({
    page,
    host,
    allowError,
  }) => {
    allowError(/app-\w+\/|words-/);
    host.folders[subPath] = next;
    // A cache along the way keeps giving navigations the old page.
    await page.route(
      (url) => url.pathname === subPath,
      (route) =>
        route.request().isNavigationRequest()
          ? route.fulfill({ path: path.join(dist, "index.html") })
          : route.continue(),
    );
    let loads = 0;
    page.on("load", () => loads++);
    await page.goto("./");
    await expect.poll(() => loads).toBe(2);
    await page.waitForTimeout(QUIET_SPELL);
    expect(loads).toBe(2);
  });
});

test("a page that is ahead of the worker that let it through offers no update", async ({
  page,
  host,
}) => {
  // Like an earlier release's, this worker answers for no page but the root's.
  host.folders[subPath] = spoilt(dist, (site) => {
    const worker = path.join(site, "sw.js");
    writeFileSync(worker, readFileSync(worker, "utf8").replace(/"pages":\[.*?\]/, '"pages":[""]'));
  });
  await visit(page);
  host.folders[subPath] = next;
  const [former] = await cacheNames(page);
  await open(page, "gomoku/");
  await expect.poll(() => cacheNames(page)).not.toContain(former);
  await expect(updateButton(page)).toHaveCount(0);
  await host.close();
  await page.reload();
  await expectToRun(page, next);
});

test("a copy in a folder of another offers no update of its own", async ({ page, host }) => {
  host.folders[`${subPath}beta/`] = next;
  await visit(page);
  await visit(page, "beta/");
  await playOneRound(page, "tic-tac-toe", "beta/");
  await expect(page.locator("html")).not.toHaveAttribute("data-update");
  await expectToRun(page, next);
});

test("two copies on one origin leave each other's caches alone", async ({ page, host }) => {
  host.folders["/"] = dist;
  await visit(page, "/");
  await page.evaluate(() => caches.open("another site's"));
  await visit(page, subPath);
  await visit(page, "/");

  host.folders["/"] = next;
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
