// A game's page as a player meets it: by roles, labels and what cells show.

import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

export const HOPELESS = "Computer - Hopeless";
export const CLEVER = "Computer - Clever";
export const FIRST_WINS = "A1 A2 B1 B2 C1";
export const DRAWN = "A1 B1 C1 B2 A2 C2 B3 A3 C3";
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
export const VIEW = "Show the computer's view";
export const WORKER = /worker[^/]*\.js/;

/** The buttons that a game's page may keep in a sheet, by the button that opens it. */
const SHEETS = new Map([
  ...[VIEW, "Share", "Reset Game", "Invite a friend"].map((name) => [name, "More"] as const),
  ...["Mute", "Dark theme"].map((name) => [name, "Menu"] as const),
]);

export class Grid {
  constructor(readonly root: Locator) {}

  cell(name: string): Locator {
    return this.root.locator(`[data-cell="${name}"]`);
  }

  /** The cells whose `data-state` has any of these words. */
  showing(...words: string[]): Locator {
    return this.root.locator(words.map((word) => `[data-state~="${word}"]`).join(", "));
  }

  names(cells: Locator): Promise<string[]> {
    return cells.evaluateAll((all) => all.map((cell) => cell.getAttribute("data-cell") ?? ""));
  }

  async expect(word: string, names: string): Promise<void> {
    const shown = async () => (await this.names(this.showing(word))).sort();
    await expect.poll(shown).toEqual(names.split(" ").filter(Boolean).sort());
  }

  async click(names: string): Promise<void> {
    for (const name of names.split(" ")) await this.cell(name).click();
  }

  /** The cells that may be played. */
  get open(): Locator {
    return this.root.locator('[data-state=""]:not(.barred, .closed, .dot, .box)');
  }
}

export class GamePage {
  readonly board: Grid;
  readonly result: Locator;
  readonly notice: Locator;
  readonly turn: Locator;
  readonly speech: Locator;

  constructor(readonly page: Page) {
    this.board = this.grid("Board");
    this.result = page.locator("[data-result]");
    this.notice = page.locator("[data-notice]");
    this.turn = page.locator(".turn-line > .turn-words");
    this.speech = page.locator("[aria-live=polite]");
  }

  async open(address: string): Promise<this> {
    await this.page.goto(address.startsWith("http") ? address : `./#/${address}`);
    await expect(this.page.locator("#frame")).toHaveCount(0);
    await expect(this.page.locator("footer")).toBeVisible();
    return this;
  }

  /** From then on time passes only by `page.clock.runFor`. */
  async openWithClockHeld(address: string): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.open(address);
    await this.page.clock.pauseAt(600_000);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.page.locator("#frame")).toHaveCount(0);
    await expect(this.page.locator("footer")).toBeVisible();
  }

  /** Replaces all that is saved, and starts again from it. */
  async restore(saves: Record<string, string>): Promise<void> {
    await this.page.evaluate((entries) => {
      localStorage.clear();
      for (const [name, text] of entries) localStorage.setItem(name, text);
    }, Object.entries(saves));
    await this.reload();
  }

  grid(name: string): Grid {
    return new Grid(this.page.getByRole("grid", { name, exact: true }));
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string): Promise<void> {
    const [button, opener] = [this.button(name), SHEETS.get(name)];
    if (opener) await button.or(this.button(opener)).first().waitFor();
    if (!opener || (await button.isVisible())) return button.click();
    return this.inSheet(opener, () => button.last().click());
  }

  /** Opens a sheet by its button, does something there, and leaves it closed. */
  async inSheet(opener: string, action: () => Promise<unknown>): Promise<void> {
    await this.button(opener).click();
    await action();
    await this.closeSheet();
  }

  async closeSheet(): Promise<void> {
    if (await this.page.getByRole("dialog").isVisible()) await this.page.keyboard.press("Escape");
    await expect.poll(() => this.page.evaluate(() => history.state === "sheet")).toBe(false);
  }

  /** The same, in one of the folds of More. */
  inFold(title: string, action: () => Promise<unknown>): Promise<void> {
    return this.inSheet("More", async () => {
      await this.unfold(title);
      await action();
    });
  }

  /** It goes by no words, so it works from any language. */
  async chooseLanguage(code: string): Promise<void> {
    const choice = this.page.locator(".language-switch select");
    await this.page.locator(".masthead > button").waitFor();
    if (!(await choice.isVisible())) await this.page.locator(".masthead > button").click();
    await choice.selectOption(code);
    await this.page.locator(`html[lang=${code}]`).waitFor();
    await this.closeSheet();
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async choose(label: string, option: string): Promise<void> {
    await this.field(label).selectOption({ label: option });
  }

  unfold(title: string): Promise<void> {
    return this.page.locator("summary").getByText(title, { exact: true }).click();
  }

  get tokens(): Locator {
    return this.board.showing("x", "o");
  }

  async expectCounters(counter: "moves" | "score", first: number, second: number): Promise<void> {
    await expect(this.field(`Player 1 ${counter}`)).toHaveText(String(first));
    await expect(this.field(`Player 2 ${counter}`)).toHaveText(String(second));
  }

  /** Plays the first cell on offer whenever it is a person's turn, to the end of the game. */
  async playOut(grid = this.board, act = (cell: Locator) => cell.click()): Promise<void> {
    const ready = grid.root.and(this.page.locator('[aria-readonly="false"]'));
    for (;;) {
      await ready.or(this.result).first().waitFor();
      if (await this.result.isVisible()) return;
      await act(grid.open.first());
    }
  }

  /** Presses a button, and gives the text of the file that it saves. */
  async download(button: string): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFile(await (await download).path(), "utf8");
  }

  async exportBackup(): Promise<string> {
    await this.open("progress");
    return this.download("Export");
  }

  /** Chooses a file for Import, and confirms nothing. */
  async offerBackup(contents: string | Buffer): Promise<void> {
    if (!this.page.url().endsWith("#/progress")) await this.open("progress");
    const buffer = Buffer.from(contents);
    await this.field("Import").setInputFiles({
      name: "backup.json",
      mimeType: "application/json",
      buffer,
    });
  }

  /** What a button puts on the clipboard. */
  async shared(button: string): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(button);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** The same for Share, which must say in a message line that it has copied. */
  async share(line = ".controls .message-line"): Promise<string> {
    const text = await this.shared("Share");
    await expect(this.page.locator(line).first()).toContainText("copied");
    return text;
  }
}
