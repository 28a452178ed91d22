// The site on loopback, and fresh devices to open it on.

import { chromium, type Browser, type BrowserContextOptions, type Page } from "@playwright/test";
import { hurry, preload } from "../support/probes";
import { serve, type Host } from "../support/server";
import { dist, launchOptions } from "../support/settings";

export const READY = '[role=grid][aria-readonly="false"]';

export interface Device {
  options?: BrowserContextOptions;
  storage?: Record<string, string>;
  /** Whether the computers' pauses pass at once. */
  isHurried?: boolean;
  /** Runs in each page before the app does. */
  probe?: () => void;
}

export class Lab {
  private constructor(
    readonly browser: Browser,
    readonly host: Host,
    private readonly isQuick: boolean,
  ) {}

  static async open(isQuick: boolean): Promise<Lab> {
    return new Lab(await chromium.launch(launchOptions), await serve({ "/": dist }), isQuick);
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.host.close();
  }

  samples(full: number): number {
    return this.isQuick ? Math.ceil(full / 4) : full;
  }

  address(route: string): string {
    return `${this.host.origin}/#/${route}`;
  }

  /** Home's, if the name is empty. */
  realPage(name: string): string {
    return `${this.host.origin}/${name && `${name}/`}`;
  }

  /** A blank page on a fresh device. Closing the page ends the device. */
  async newDevice({ options, storage, isHurried, probe }: Device): Promise<Page> {
    const page = await this.browser.newPage({ serviceWorkers: "block", ...options });
    page.setDefaultTimeout(300_000);
    page.on("pageerror", (error) => {
      throw error;
    });
    // tsx wraps named functions in this, also those that are sent to the page.
    await page.addInitScript("window.__name = (named) => named");
    if (storage) await preload(page, storage);
    if (isHurried) await hurry(page);
    if (probe) await page.addInitScript(probe);
    return page;
  }

  /** Opens a page with a grid on a fresh device. */
  async visit(route: string, device: Device): Promise<Page> {
    const page = await this.newDevice(device);
    await page.goto(this.address(route));
    await page.locator("[role=grid]").first().waitFor();
    return page;
  }
}

/**
 * Plays games to their end inside the page, where watching costs the main thread almost nothing.
 * A person's seat is played at random. Two computers must not be paused.
 */
export function playGames(page: Page, games: number): Promise<void> {
  return page.evaluate(
    ({ games, ready }) =>
      new Promise<void>((resolve) => {
        const find = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
        const playAgain = () => find("[data-result] button")[0]?.click();
        const press = (name: string) => {
          find("button")
            .find((button) => button.textContent === name)
            ?.click();
        };
        let left = games;
        const act = () => {
          if (find("[data-result]").length > 0) {
            if (--left === 0) {
              resolve();
              return;
            }
            playAgain();
          } else {
            const grid = `${ready}:not([aria-label="Your waters"])`;
            const free = find(`${grid} [data-state=""]:not(.barred, .closed, .dot, .box)`);
            if (free.length > 0) free[Math.floor(Math.random() * free.length)]?.click();
            else press("Random fleet");
          }
          setTimeout(act, 10);
        };
        playAgain();
        setTimeout(act, 10);
      }),
    { games, ready: READY },
  );
}
