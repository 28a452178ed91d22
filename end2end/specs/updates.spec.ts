// What the page says when the site has changed under it. versions.spec.ts and offline.spec.ts
// test how it finds out.

import { expect, test } from "../support/play";
import { baseURL } from "../support/settings";

/** Any part of the app that is fetched on demand. */
const CHUNK = /\/chunks\/[^/]*\.wasm/;

test.describe("a page whose code does not arrive", { tag: "@split" }, () => {
  test.beforeEach(async ({ game, page, allowError }) => {
    allowError(/\.wasm|WebAssembly/);
    await page.route(CHUNK, (route) => route.fulfill({ status: 404 }));
    await game.open("tic-tac-toe");
  });

  test("blames the connection while the site is the same", async ({ game }) => {
    await game.open("statistics");
    await expect(game.notice).toContainText(/connection/);
  });

  test("asks for a reload after a deploy", async ({ game, page }) => {
    await page.route(baseURL, (route) => route.fulfill({ body: '<html data-version="next">' }));
    await game.open("statistics");
    await expect(page.getByRole("main")).toContainText(
      "A new version of Quadrille is out. Reload to carry on: your games are kept.",
    );
    await expect(page.getByRole("main")).not.toContainText("connection");
  });
});
