// Opens every page and plays each game in the browsers named. See scripts/check browsers.

import assert from "node:assert/strict";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { GAMES } from "../support/games";
import { Relay } from "../support/relays";
import { type Host, serve } from "../support/server";
import { dist, repository, subPath } from "../support/settings";
import { button, COURSES_AND_LESSONS, labelled, REAL_PAGES, VISITS } from "./pages";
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

/** Copies the site, with probe.js added to its pages. */
async function probedSite(): Promise<string> {
  const site = path.join(output, "site");
  await rm(site, { recursive: true, force: true });
  await mkdir(site, { recursive: true });
  await cp(dist, site, { recursive: true });
  const probe = await readFile(path.join(import.meta.dirname, "probe.js"), "utf8");
  for (const folder of REAL_PAGES) {
    const file = path.join(site, folder, "index.html");
    const page = await readFile(file, "utf8");
    // Ahead of the policy, which would refuse it.
    await writeFile(
      file,
      page.replace(/<meta charset.*?>/, (tag) => `${tag}<script>${probe}</script>`),
    );
  }
  return site;
}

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
  sees = (xpath: string) => until(xpath, async () => (await this.text(`count(${xpath})`)) !== "0");
  started = () =>
    this.sees("//body[not(.//*[@id='frame' or @class='frame-note loading'])]//main/*");

  async follow(link: string) {
    const address = await until(link, () => this.text(`${link}/@href`));
    await this.browser.evaluate(`location.href = "${address}"`);
  }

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
        ? button("Random fleet")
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

async function playGame(browser: Browser, game: string): Promise<string> {
  const player = new Player(browser);
  for (const key of ["tones", "answers"]) await player.takeNotes(key);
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
  assert.ok((await player.takeNotes("answers")).length >= moves, "the worker makes every move");
  assert.ok(heard >= moves, "the moves are heard");
  return `${await player.result()} after ${moves} replies; ${heard} tones`;
}

/** One browser's way through the site. A page that fails is reported, and the tour goes on. */
class Tour {
  private readonly player: Player;
  private readonly site: string;

  constructor(
    private readonly name: string,
    private readonly browser: Browser,
    private readonly host: Host,
  ) {
    this.player = new Player(browser);
    this.site = host.origin + subPath;
  }

  private async saveScreenshot(title: string) {
    const file = `${this.name}-${title.replaceAll("/", "-")}.png`;
    await writeFile(path.join(output, file), await this.browser.screenshot());
  }

  private async attempt(title: string, steps: () => Promise<unknown>) {
    try {
      await steps();
      assert.deepEqual(await this.player.takeNotes("errors"), [], "nothing is logged");
    } catch (error) {
      console.error(`  ${title} FAILED:`, error);
      process.exitCode = 1;
      await this.saveScreenshot(`failed-${title}`);
    }
  }

  /** The query makes it a load, even from the same page. */
  private async load(title: string, route: string) {
    await this.browser.go(`${this.site}?${title}#/${route}`);
    await this.player.started();
  }

  private async expectToFit() {
    const overflow = "document.documentElement.scrollWidth > innerWidth";
    assert.equal(await this.browser.evaluate(overflow), false, "it fits the window");
  }

  private async expectNoNotice() {
    const notice = "document.querySelector('[data-notice]')?.textContent ?? ''";
    assert.equal(await this.browser.evaluate(notice), "");
  }

  async openRealPages() {
    // The offline copy would stand in for them.
    this.host.folders[`${subPath}sw.js`] = path.join(output, "nowhere");
    await this.browser.resize(...WINDOWS.phone);
    for (const folder of REAL_PAGES) {
      await this.attempt(`page-${folder}`, async () => {
        await this.browser.go(this.site + folder);
        await this.player.started();
        await this.expectToFit();
        await this.expectNoNotice();
        if (folder.endsWith("/battleship/")) await this.saveScreenshot(`page-${folder}`);
      });
    }
    Reflect.deleteProperty(this.host.folders, `${subPath}sw.js`);
    await this.browser.evaluate("localStorage.clear()");
    console.log(`  ${REAL_PAGES.length} real pages`);
  }

  async openLessons() {
    await this.load("learn", "learn");
    for (const route of COURSES_AND_LESSONS) {
      await this.attempt(route, async () => {
        await this.browser.evaluate("document.querySelector('main > *').id = 'left'");
        await this.browser.evaluate(`location.hash = "#/${route}"`);
        await this.player.sees("//main[not(*[@id='left'])]");
        await this.player.started();
        await this.expectToFit();
        await this.expectNoNotice();
      });
    }
    console.log(`  ${COURSES_AND_LESSONS.length} courses and lessons`);
  }

  async openRoutes() {
    for (const [title, { route, link, clicks = [], shows }] of Object.entries(VISITS)) {
      await this.attempt(title, async () => {
        await this.load(title, route);
        if (link) await this.player.follow(link);
        for (const xpath of clicks) await this.browser.click(xpath);
        await (shows ? this.player.sees(shows) : this.expectNoNotice());
        for (const [size, [width, height]] of Object.entries(WINDOWS)) {
          await this.browser.resize(width, height);
          await this.saveScreenshot(`${size}-${title}`);
          await this.expectToFit();
        }
      });
    }
    console.log(`  ${Object.keys(VISITS).length} routes, at two sizes`);
  }

  async playGames() {
    const isKept = "!!navigator.serviceWorker.controller";
    await until("the offline copy", () => this.browser.evaluate(isKept));
    for (const game of GAMES) {
      // The last game is played with the host gone.
      const offline = game === GAMES.at(-1);
      if (offline) await this.host.close();
      await this.attempt(`played-${game}`, async () => {
        await this.load(`played-${game}`, game);
        const summary = await playGame(this.browser, game);
        console.log(`  ${game}${offline ? ", offline" : ""}: ${summary}`);
        await this.saveScreenshot(`played-${game}`);
      });
    }
  }
}

async function check(name: string, driver: Driver, site: string) {
  const browser = await Browser.start(driver);
  const host = await serve({ [subPath]: site });
  const relay = await Relay.reserve();
  try {
    host.relays.push((await relay.start()).address);
    console.log(`${name} ${browser.version}`);
    const tour = new Tour(name, browser, host);
    await tour.openRealPages();
    await tour.openLessons();
    await tour.openRoutes();
    await tour.playGames();
  } finally {
    await relay.stop();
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
