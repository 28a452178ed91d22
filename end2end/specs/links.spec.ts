import { FIRST_WINS, PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { storage } from "../support/probes";

test("a short link opens its game as chat left it, and changes nothing here", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.press("Play as O");
  await game.board.click(FIRST_WINS);
  const link = await game.share();
  const [site = "", fragment = ""] = link.split("#");
  expect(fragment).toMatch(/^\/game\/2\w{25}$/);
  await game.press("New Game");
  await game.board.click("C3");
  const before = await storage(page);
  for (const mangled of [
    link,
    `${link}?utm_source=mail`,
    `${link}%20see%20you%20soon`,
    `${site}#${fragment.slice(0, 13)}%0A> ${fragment.slice(13)}`,
    `${site}?fbclid=1%23${fragment}`,
    `${site}?fbclid=1#${encodeURIComponent(fragment)}`,
  ]) {
    await game.open("");
    await expect(game.board.root).toHaveCount(0);
    await game.open(mangled);
    await game.board.expect("o", "A1 B1 C1");
    await expect(game.button("Review")).toBeVisible();
  }
  expect(await storage(page)).toEqual(before);
});

test("with no clipboard the link is shown for copying", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await game.open("tic-tac-toe");
  await game.press("Share");
  await expect(page.getByLabel("Copy this:")).toHaveValue(/#\/game\/\w+$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Share opens the system's share sheet", async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.share = (data) => {
        sessionStorage.setItem("shared", data?.url ?? "");
        return Promise.resolve();
      };
    });
    await game.open("tic-tac-toe");
    await game.board.cell("B2").tap();
    await game.button("More").tap();
    await game.button("Share").tap();
    expect(await page.evaluate(() => sessionStorage.getItem("shared"))).toMatch(/#\/game\/\w+$/);
  });
});
