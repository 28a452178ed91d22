import { FIRST_WINS, PHONE } from "../support/game-page";
import { expect, test } from "../support/play";
import { storage } from "../support/probes";
import { lineGame, linkTo } from "../support/records";
import { baseURL } from "../support/settings";

test("a short link opens its game as chat left it, and changes nothing here", async ({
  game,
  page,
}) => {
  await game.open("tic-tac-toe");
  await game.press("Play as O");
  await game.board.click(FIRST_WINS);
  const link = await game.share();
  const [site = "", fragment = ""] = link.split("#");
  expect(fragment.length).toBeLessThan(25);
  await game.press("New Game");
  await game.board.click("C3");
  const before = await storage(page);
  for (const mangled of [
    link,
    `${link}.`,
    `${link})`,
    `${link}?utm_source=mail`,
    `${site}?fbclid=1#${encodeURIComponent(fragment)}`,
  ]) {
    await game.open("");
    await game.open(mangled);
    await game.board.expect("o", "A1 B1 C1");
    await expect(game.button("Review")).toBeVisible();
  }
  expect(await storage(page)).toEqual(before);
});

test("a link opens with words after it, a mail's quoting inside it, or its # in the query", async ({
  game,
}) => {
  const address = linkTo("game", lineGame(FIRST_WINS));
  for (const mangled of [
    `#/${address}Thanks`,
    `#/${address}%20see%20you%20soon`,
    `#/${address.slice(0, 12)}%0A> ${address.slice(12)}`,
    `?fbclid=1%23/${address}`,
  ]) {
    await game.open("");
    await expect(game.board.root).toHaveCount(0);
    await game.open(baseURL + mangled);
    await expect(game.tokens, mangled).toHaveCount(5);
  }
});

test("a cut-off or altered link says what is wrong and shows no game", async ({ game }) => {
  await game.open("ultimate");
  await game.board.click("E5 D4 A1");
  const link = await game.share();
  for (const [broken, fault] of [
    [link.slice(0, -3), "cut off"],
    [link.slice(0, -1) + (link.endsWith("0") ? "1" : "0"), "damaged"],
  ] as const) {
    await game.open(broken);
    await expect(game.notice).toContainText(fault);
    await expect(game.board.root).toHaveCount(0);
  }
});

test("an unfinished Battleship game offers no link", async ({ sea }) => {
  await sea.open("battleship");
  await sea.press("Random fleet");
  await sea.exchange("A1");
  await expect(sea.button("Share")).toHaveCount(0);
});

test("an unknown address offers the way home", async ({ game, page }) => {
  await game.open("chess");
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page.getByRole("article")).toHaveCount(6);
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
    await game.button("Share").tap();
    expect(await page.evaluate(() => sessionStorage.getItem("shared"))).toMatch(/#\/game\/\w+$/);
  });
});
