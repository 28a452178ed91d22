import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { longestHunt } from "../bench/stores";
import { Random } from "../monkey/random";
import { encode } from "../monkey/record";
import { expect, holdApp, open, playOneRound, startWorker, test } from "../support/hosted";
import { codeFile } from "../support/next-version";
import type { Host } from "../support/server";
import { dist } from "../support/settings";

/** Marks a test that needs the chunks, which `scripts/build --quick` does not make. */
const SPLIT = { tag: "@split" };

const frame = (page: Page) => page.locator("#frame");

test("where there is no screen to show, a styled frame shows until the app runs", async ({
  page,
}) => {
  const release = await holdApp(page);
  await page.goto("./#/progress");
  await expect(frame(page).locator(".brand")).toBeVisible();
  await expect(frame(page).getByText("Sharpening the pencils")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("color", "rgb(34, 48, 74)");
  release();
  await expect(frame(page)).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

test(
  "all that the app needs is fetched once, ahead of its script",
  SPLIT,
  async ({ page, host }) => {
    const fetches = () =>
      [/quadrille_bg/, /link\.js/, /words-/].map(
        (file) => host.requests.filter((path) => file.test(path)).length,
      );
    await page.route("**/quadrille.js", async (route) => {
      await expect.poll(fetches).toEqual([1, 1, 1]);
      await route.continue();
    });
    await open(page, "./");
    expect(fetches()).toEqual([1, 1, 1]);
  },
);

/** For each name, the chunks that its page needs, as the build wrote them down. */
const chunkMap = () =>
  JSON.parse(
    readFileSync(path.join(dist, codeFile(dist, "app", "js"), "../chunks/map.json"), "utf8"),
  ) as Record<string, string[]>;

const chunksFetched = (host: Host) =>
  host.requests.flatMap((path) => /chunks\/.*\.wasm/.exec(path) ?? []).sort();

/** Addresses, each with the names of the chunks that it needs. */
const NEEDS = {
  "battleship/": ["battleship"],
  "ru/gomoku/": ["gomoku"],
  "#/four-in-a-row": ["four_in_a_row"],
  "puzzles/": ["puzzles"],
  "learn/": ["learn"],
  "learn/#/course/gomoku": ["course"],
  "battleship/#/daily": ["daily"],
  "#/progress": ["progress"],
  [`battleship/#/review/${encode(longestHunt(new Random(1)))}`]: ["battleship_review"],
  "tic-tac-toe/#/game/10csgg0j0c6py9": ["lines_review"],
};

test(
  "a link to a page fetches its chunks once, ahead of the app",
  SPLIT,
  async ({ context, host }) => {
    for (const [address, names] of Object.entries(NEEDS)) {
      const needed = [...new Set(names.flatMap((name) => chunkMap()[name] ?? name))].sort();
      const page = await context.newPage();
      host.requests.length = 0;
      const release = await holdApp(page);
      await page.goto(`./${address}`);
      await expect.poll(() => chunksFetched(host), address).toEqual(needed);
      release();
      await expect(frame(page)).toHaveCount(0);
      await expect(page.locator(".loading")).toHaveCount(0);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      expect(chunksFetched(host), address).toEqual(needed);
      await page.close();
    }
  },
);

test("a chunk that failed to arrive is asked for again", SPLIT, async ({ page, allowError }) => {
  allowError(/\.wasm|WebAssembly/);
  await open(page, "./");
  // Only one is damaged, or the second try might share a download that is yet to fail.
  let requests = 0;
  await page.route("**/chunks/*.wasm", (route) =>
    requests++ === 0 ? route.fulfill(FAULTS.damaged) : route.continue(),
  );
  await page.goto("./#/battleship");
  await expect(page.getByRole("main")).toContainText("connection");
  await page.goto("./#/tic-tac-toe");
  await page.getByRole("grid").waitFor();
  await page.goto("./#/battleship");
  await expect(page.getByRole("button", { name: "Random fleet" })).toBeVisible();
});

test("a game's weights are fetched only when it is played", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(/weights-[a-z]+/.exec(request.url()) ?? [])));
  await playOneRound(page, "four-in-a-row");
  expect(fetched).toEqual([]);
  await playOneRound(page, "gomoku");
  expect(fetched).toEqual(["weights-gomoku"]);
});

test("the chunks load from a host that does not know the type of wasm", SPLIT, async ({ page }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await playOneRound(page, "battleship");
});

test("the first move needs only the files that the size report counts for it", async ({ page }) => {
  const counted =
    /\/$|\/app-.*(\.js|_bg\.wasm)$|\/words-en-|\/style-|literata-basic|manifest\.json|icon\.svg|icon-192\.png/;
  // Anything else is never answered.
  await page.route(
    (url) => !counted.test(url.pathname),
    () => undefined,
  );
  await open(page, "./#/tic-tac-toe");
  await page.locator("[data-cell=B2]").click();
  await expect(page.locator("[data-cell=B2]")).toHaveAttribute("data-state", /\bx\b/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the frame says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript");
    await expect(page.locator("#loading")).toBeHidden();
  });
});

test("without WebAssembly the frame says so", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(page.locator("#loading")).toContainText("needs WebAssembly");
  await expect(page.locator("#loading")).toBeVisible();
});

const FAULTS = {
  missing: { status: 404, body: "Not found" },
  damaged: { contentType: "application/wasm", body: "\0asm and no more" },
};

async function expectFrameToFail(page: Page, file: string, response: object) {
  await page.route(`**/${file}`, (route) => route.fulfill(response));
  await page.goto("./");
  await expect(page.locator("#loading"), file).toContainText("could not be loaded");
  await page.unrouteAll();
}

test(
  "the frame says when a part of the app is missing or damaged",
  SPLIT,
  async ({ page, allowError }) => {
    allowError(/app-|words-|style-|WebAssembly/);
    for (const response of Object.values(FAULTS)) {
      for (const file of ["quadrille_bg.wasm", "quadrille.js", "link.js"]) {
        await expectFrameToFail(page, file, response);
      }
    }
    for (const file of ["words-*", "style-*"]) await expectFrameToFail(page, file, FAULTS.missing);
  },
);

test("a worker whose wasm is missing or damaged raises an error", async ({
  page,
  context,
  allowError,
}) => {
  allowError(/worker-|WebAssembly|Wasm/);
  await open(page, "./");
  expect(await startWorker(page)).toBe("ready");
  for (const response of Object.values(FAULTS)) {
    await context.route("**/worker-*.wasm", (route) => route.fulfill(response));
    expect(await startWorker(page)).toBe("error");
  }
});

const store = (text: string) => `localStorage["quadrille:settings"] = ${JSON.stringify(text)}`;
const blockStorage = "Object.defineProperty(window, 'localStorage', { get() { throw 0; } })";
const THEMES = [
  ["a dark setting", store('{"version":1,"data":{"theme":"dark"}}'), "dark"],
  ["a light setting", store('{"version":1,"data":{"theme":"light"}}'), "light"],
  ["an unknown setting", store('{"version":1,"data":{"theme":"mauve"}}'), null],
  ["a damaged setting", store('{"version":1,"da'), null],
  ["a null setting", store("null"), null],
  ["blocked storage", blockStorage, null],
] as const;

test("before the app loads, only a sound setting overrules the system's theme", async ({
  context,
}) => {
  for (const [name, prepare, theme] of THEMES) {
    const page = await context.newPage();
    await page.addInitScript(prepare);
    await holdApp(page);
    await page.goto("./");
    expect(await page.locator("html").getAttribute("data-theme"), name).toBe(theme);
    await page.close();
  }
});
