// The fixtures that specs of play share.

import { GamePage } from "./game-page";
import { SeaPage } from "./sea-page";
import { test as base } from "./test";

export const test = base.extend<{ game: GamePage; sea: SeaPage }>({
  game: ({ page }, use) => use(new GamePage(page)),
  sea: ({ page }, use) => use(new SeaPage(page)),
});

export { expect } from "./test";
