import { expect, type Locator } from "@playwright/test";
import { GamePage } from "./game-page";

export const FIRST_CELL = "function move(question) {\n  return question.legal[0];\n}\n";
export const BROKEN = `function move(question) {
  console.log("moves so far:", question.moves.length);
  if (question.moves.length >= 4) return best(question);
  return question.legal[0];
}
`;

export class BotPage extends GamePage {
  get code(): Locator {
    return this.page.getByLabel("Bot code");
  }

  get score(): Locator {
    return this.page.getByLabel("Score");
  }

  get console(): Locator {
    return this.page.getByRole("region", { name: "Console" });
  }

  /** Chooses from the dropdown with this label. */
  async pick(label: string, option: string): Promise<void> {
    await this.page.getByRole("combobox", { name: label, exact: true }).selectOption(option);
  }

  async run(code?: string): Promise<void> {
    if (code !== undefined) await this.code.fill(code);
    await this.press("Run");
  }

  /** Runs a bot, and waits for its games to end. */
  async runToEnd(code?: string): Promise<void> {
    await this.run(code);
    await expect(this.score).toContainText("%", { timeout: 60_000 });
  }

  /** Enters bots in the tournament, each as a file of its name. */
  async enter(bots: Record<string, string>): Promise<void> {
    const files = Object.entries(bots).map(([name, code]) => ({
      name: `${name}.js`,
      mimeType: "text/javascript",
      buffer: Buffer.from(code),
    }));
    await this.page.getByLabel("Open files").setInputFiles(files);
    await expect(this.button(`Remove ${Object.keys(bots).at(-1) ?? ""}`)).toBeVisible();
  }

  /** Plays the tournament, and gives the rows of its crosstable. */
  async playTournament(): Promise<string[][]> {
    await this.press("Start tournament");
    await this.page.getByRole("table").waitFor();
    const rows = await this.page.locator("tbody tr").all();
    return Promise.all(rows.map((row) => row.locator("th, td").allTextContents()));
  }
}
