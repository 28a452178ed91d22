// Playing from the offline copy, when the host has gone or moved.

import { GAMES } from "../support/games";
import { expect, open, playOneRound, test, visit } from "../support/hosted";
import { PUZZLE_GAMES } from "../support/puzzles";
import { serve } from "../support/server";
import { dist, subPath } from "../support/settings";

test.use({ serviceWorkers: "allow" });

test("after one visit to the home page, every game plays offline", async ({
  page,
  context,
  host,
}) => {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (script) => {
      if (document.getElementById("frame")) console.error("registered while still loading");
      return register(script);
    };
  });
  await visit(page);
  await page.close();
  await host.close();
  await context.setOffline(true);

  const tab = await context.newPage();
  for (const game of GAMES) await playOneRound(tab, game);
  for (const game of PUZZLE_GAMES) {
    await open(tab, `./#/puzzles/${game}`);
    await tab.getByRole("button", { name: "Hint" }).click();
    await expect(tab.locator(".hint")).toHaveCount(1);
  }
  for (const address of ["./?from=mail#/gomoku", "./index.html#/gomoku"]) {
    await open(tab, address);
    await expect(tab.getByLabel("Player 2 moves")).toHaveText("1");
  }
});

for (const readable of [true, false]) {
  const policy = readable ? "allows" : "refuses";
  test(`a returning player learns of a move to a host that ${policy} other origins`, async ({
    page,
    host,
    allowError,
  }) => {
    allowError(/redirect|CORS|ERR_FAILED/);
    await visit(page);
    await playOneRound(page, "tic-tac-toe");
    await expect(page.locator("html")).not.toHaveAttribute("data-update");
    await expect(page.locator("html")).not.toHaveAttribute("data-moved");

    const newHost = await serve({ "/": dist });
    const newAddress = `${newHost.origin}/`;
    if (readable) newHost.headers["Access-Control-Allow-Origin"] = "*";
    host.moves[subPath] = newAddress;
    await page.addInitScript(() => {
      addEventListener("quadrille:moved", () => (window.name = "told"));
    });
    await page.reload();
    await expect.poll(() => page.evaluate(() => window.name)).toBe("told");
    // The old address still plays, since the saved games are there.
    await expect(page.getByLabel("Player 2 moves")).toHaveText("1");

    const link = (await page.locator("html").getAttribute("data-moved")) ?? "";
    if (readable) expect(link).toBe(newAddress);
    await expect(page.locator(".bars")).toContainText("Quadrille has moved");
    await expect(page.locator(`.bars a[href^="${link}"]`)).toBeVisible();
    await open(page, link);
    expect(page.url()).toBe(newAddress);
    await newHost.close();
  });
}
