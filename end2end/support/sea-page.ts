import { expect, type Locator } from "@playwright/test";
import { GamePage } from "./game-page";

export const SHIPS = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];
/** The cells of the fleet that `placeFleet` lays out, ship by ship. */
export const FLEET = "A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7 A9 B9";
/** Seventeen cells that miss it. */
export const WATER = "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10 I1 I2 I3 I4 I5 I6 I7";

export class SeaPage extends GamePage {
  readonly own = this.grid("Your waters");
  readonly enemy = this.grid("Enemy waters");

  ship(name: string): Locator {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  async place(name: string, cell: string): Promise<void> {
    await this.ship(name).click();
    await this.own.click(cell);
  }

  async placeFleet(): Promise<void> {
    for (const [index, name] of SHIPS.entries()) await this.place(name, `A${2 * index + 1}`);
  }

  /** Fires, and waits for the computer's reply. */
  async exchange(cell: string): Promise<void> {
    await this.enemy.click(cell);
    await expect(this.enemy.cell(cell)).toHaveAttribute("data-state", /hit|miss/);
    await expect(this.turn).toContainText("Your turn");
  }

  async expectCurtain(next: string): Promise<void> {
    await expect(this.button(`I am ${next}`)).toBeVisible();
    await expect(
      this.page.locator('.sheet .ship:not(.sunk), [data-state~="ship"]:not([data-state~="sunk"])'),
    ).toHaveCount(0);
    await expect(this.speech).not.toContainText("placed at");
  }

  /** At most ten controls are in view besides the grids, and only the guide needs scrolling to. */
  async expectCalm(): Promise<void> {
    await this.enemy.root.waitFor();
    const controls = await this.page
      .locator("a, button, select, input, summary")
      .evaluateAll((all) =>
        all
          .filter((control) => control.checkVisibility() && !control.closest(".unseen, .guide"))
          .map((control) => control.ariaLabel ?? control.textContent),
      );
    expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(10);
    const foot = () =>
      document.querySelector<HTMLElement>(".guide")?.offsetTop ??
      document.documentElement.scrollHeight;
    expect(await this.page.evaluate(foot)).toBe(this.page.viewportSize()?.height);
  }

  async type(text: string): Promise<void> {
    await this.field("Type a shot").fill(text);
    await this.field("Type a shot").press("Enter");
  }
}
