// Opens every page and plays each game in the browsers named. See scripts/check browsers.

import assert from "node:assert/strict";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { GAMES, OTHER_PAGES } from "../support/games";
import { serve } from "../support/server";
import { dist, repository, subPath } from "../support/settings";
import { Browser, type Driver, until } from "./webdriver";

const DRIVERS: Record<string, Driver> = {
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        // Without a sound card, audio runs only on this stand-in.
        args: ["-headless"],
        prefs: { "media.cubeb.force_mock_context": true },
      },
    },
  },
  webkit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

const WINDOWS = { phone: [390, 844], desktop: [1200, 900] } as const;

const output = path.join(repository, "target/browsers");

/** Copies the site, with probe.js added to its page. */
async function probedSite(): Promise<string> {
  const site = path.join(output, "site");
  await rm(site, { recursive: true, force: true });
  await mkdir(site, { recursive: true });
  await cp(dist, site, { recursive: true });
  const probe = await readFile(path.join(import.meta.dirname, "probe.js"), "utf8");
  const page = await readFile(path.join(site, "index.html"), "utf8");
  // Ahead of the policy, which would refuse it.
  const probed = page.replace("<title>", () => `<script>${probe}</script><title>`);
  await writeFile(path.join(site, "index.html"), probed);
  return site;
}

const labelled = (label: string) =>
  `//*[@aria-label='${label}' or @id=//label[normalize-space()='${label}']/@for]`;

class Player {
  constructor(private readonly browser: Browser) {}

  private text(xpath: string) {
    return this.browser.evaluate<string>(
      `document.evaluate("string(${xpath})", document).stringValue`,
    );
  }

  result = () => this.text("//@data-result");
  ownMoves = async () => Number(await this.text(labelled("Player 1 moves")));
  computerMoves = async () => Number(await this.text(labelled("Player 2 moves")));
  started = () =>
    until("the app", () => this.text("(//*[@role='grid'] | //*[@class='today'])/@aria-label"));

  marks() {
    return this.browser.evaluate<string[]>(
      `[...document.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.state ?? "")`,
    );
  }

  /** Returns and forgets the lines that the probe has noted. */
  async takeNotes(key: string): Promise<string[]> {
    const notes = await this.browser.evaluate<string | null>(`sessionStorage.getItem("${key}")`);
    await this.browser.evaluate(`sessionStorage.removeItem("${key}")`);
    return notes?.trim().split("\n") ?? [];
  }

  async prepare(game: string) {
    await this.browser.click(
      game === "battleship"
        ? "//button[normalize-space()='Random fleet']"
        : `${labelled("Player 2")}/option[.='Computer - Clever']`,
    );
  }

  /** Plays the first open cell, and waits for the next turn. */
  async playRound() {
    const before = await this.ownMoves();
    const grid = "//*[@role='grid'][@aria-label='Board' or @aria-label='Enemy waters']";
    const shut = ["barred", "closed", "dot", "box"].map((name) => `contains(@class, '${name}')`);
    const open = `[not(normalize-space(@data-state))][not(${shut.join(" or ")})]`;
    await this.browser.click(`${grid}//*[@data-cell]${open}`);
    await until("the move", async () => (await this.ownMoves()) > before);
    await until("a reply", () => this.text(`${grid}/@aria-readonly[.='false'] | //@data-result`));
  }
}

async function checkPage(browser: Browser, name: string) {
  await until(name, () =>
    browser.evaluate(
      "!document.querySelector('.frame-note') && !!document.querySelector('main *')",
    ),
  );
  const overflow = "document.documentElement.scrollWidth > innerWidth";
  assert.equal(await browser.evaluate(overflow), false, `${name} fits the window`);
  assert.deepEqual(await new Player(browser).takeNotes("errors"), [], "nothing is logged");
}

async function playGame(browser: Browser, game: string): Promise<string> {
  const player = new Player(browser);
  await player.started();
  await player.prepare(game);
  await player.playRound();

  const saved = await player.marks();
  await browser.reload();
  await player.started();
  assert.equal(await player.computerMoves(), 1, "the game survives a reload");
  assert.deepEqual(await player.marks(), saved, "the board survives a reload");

  while (!(await player.result())) await player.playRound();

  const moves = await player.computerMoves();
  const heard = (await player.takeNotes("tones")).filter((state) => state === "running").length;
  assert.deepEqual(await player.takeNotes("errors"), [], "nothing is logged");
  assert.ok((await player.takeNotes("answers")).length >= moves, "the worker makes every move");
  assert.ok(heard >= moves, "the moves are heard");
  return `${await player.result()} after ${moves} replies; ${heard} tones`;
}

async function check(name: string, driver: Driver, site: string) {
  const host = await serve({ [subPath]: site });
  const browser = await Browser.start(driver);
  const saveScreenshot = async (title: string) =>
    writeFile(path.join(output, `${name}-${title}.png`), await browser.screenshot());
  try {
    console.log(`${name} ${browser.version}`);
    await browser.go(host.origin + subPath);
    await new Player(browser).started();
    await until("the offline copy", () => browser.evaluate("!!navigator.serviceWorker.controller"));
    for (const [size, [width, height]] of Object.entries(WINDOWS)) {
      await browser.resize(width, height);
      for (const page of ["", ...GAMES, ...OTHER_PAGES]) {
        await browser.go(`${host.origin}${subPath}?${size}-${page}#/${page}`);
        const title = `${size}-${page.replace("/", "-") || "home"}`;
        await checkPage(browser, title).finally(() => saveScreenshot(title));
      }
      console.log(`  every page, ${await browser.evaluate<number>("innerWidth")} pixels wide`);
    }
    for (const game of GAMES) {
      // The last game is played with the host gone.
      const offline = game === GAMES.at(-1);
      if (offline) await host.close();
      await browser.go(`${host.origin}${subPath}?${game}#/${game}`);
      try {
        console.log(`  ${game}${offline ? ", offline" : ""}: ${await playGame(browser, game)}`);
      } finally {
        await saveScreenshot(`played-${game}`);
      }
    }
  } finally {
    await host.close();
    await browser.quit();
  }
}

// So that the drivers are stopped on the way out.
process.once("SIGINT", () => process.exit(130));

const site = await probedSite();
for (const [name, driver] of Object.entries(DRIVERS)) {
  if (!process.argv.includes(name)) continue;
  await check(name, driver, site).catch((error: unknown) => {
    console.error(`${name} FAILED:`, error);
    process.exitCode = 1;
  });
}
