import { CLEVER, WORKER } from "../support/game-page";
import { GAMES } from "../support/games";
import { expect, test } from "../support/play";

test("each page has a title that names its game, and the owner's name in its footer", async ({
  game,
  page,
}) => {
  for (const address of GAMES) {
    await game.open(address);
    const name = new RegExp(address.replaceAll("-", "."), "i");
    await expect(page).toHaveTitle(name);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
    await expect(page.locator("footer")).toContainText(
      process.env.QUADRILLE_OWNER ?? "The Quadrille authors",
    );
    await game.inFold("How to play", () =>
      expect(page.locator("details[open] li svg").filter({ visible: true })).toHaveCount(3),
    );
  }
});

test("a picture on the home page starts or continues a game, and a friend can take over", async ({
  game,
  page,
}) => {
  await game.open("");
  await expect(page.locator(".game-tile .picture svg")).toHaveCount(GAMES.length);
  await page.getByRole("link", { name: "Tic-tac-toe", exact: true }).click();
  await expect(game.field("Player 2")).toHaveValue(CLEVER);
  await expect(game.field("Player 2 strength")).toHaveValue("Easy");
  await game.board.click("A1");
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await page.getByRole("link", { name: "Tic-tac-toe Continue" }).click();
  await game.expectCounters("moves", 1, 1);
  await page.goBack();
  await game.press("Play a friend");
  await game.press("On this device");
  await game.press("Abandon it");
  await expect(game.field("Player 2")).toHaveValue("Human");
  await game.press("Take back");
  await expect(game.tokens).toHaveCount(2);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Tic-tac-toe Continue" })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a link that is pasted on the home page opens, whatever came with it", async ({
  game,
  page,
}) => {
  await game.open("");
  await game.press("Play a friend");
  const link = "https://old.example/#/game/10csgg0j0c6py9";
  await game.field("Paste a link").fill(`Look: ${link.slice(0, -3)}`);
  await game.press("Open");
  await expect(game.notice).toContainText("cut off");
  await game.field("Paste a link").fill(`Look at this (${link}). Good, no?`);
  await page.keyboard.press("Enter");
  await game.board.expect("x", "B2");
});

test("the theme follows the system until it is switched, and is remembered", async ({
  game,
  page,
}) => {
  const paper = page.locator("body");
  await game.open("");
  await game.press("Menu");
  for (const colorScheme of ["dark", "light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const isDark = String(colorScheme === "dark");
    await expect(game.button("Dark theme")).toHaveAttribute("aria-pressed", isDark);
  }
  await expect(paper).toHaveCSS("background-color", "rgb(15, 39, 71)");
  await game.press("Dark theme");
  await game.reload();
  await expect(paper).toHaveCSS("background-color", "rgb(250, 246, 236)");
});

for (const [death, die] of Object.entries<() => void>({
  "an error": (): void =>
    void setTimeout(() => {
      throw new Error("provoked");
    }),
  silence: (): void =>
    void setTimeout(() => {
      self.close();
    }),
})) {
  test(`a worker that dies with ${death} is restarted`, async ({ game, page, allowError }) => {
    allowError(/provoked/);
    await game.open("tic-tac-toe");
    await game.choose("Player 2", CLEVER);
    await game.board.click("A1");
    await game.board.expect("o", "B2");
    const [worker] = page.workers();
    if (!worker) throw new Error("the reply came from no worker");
    const gone = worker.waitForEvent("close");
    await worker.evaluate(die);
    await gone;
    await game.board.click("B1");
    await game.board.expect("o", "B2 C1");
  });
}

test("if the worker cannot start, the page says so and the game is kept", async ({
  game,
  context,
  allowError,
}) => {
  allowError(WORKER);
  await context.route(WORKER, (route) => route.abort());
  await game.open("tic-tac-toe");
  await game.choose("Player 2", CLEVER);
  await game.board.click("A1");
  await expect(game.notice).toContainText("The computer cannot start");
  await context.unroute(WORKER);
  await game.press("Try again");
  await game.board.expect("o", "B2");
});

test("after a panic the page shows a plain message", async ({ game, page, allowError }) => {
  allowError(/panicked|unreachable/);
  await game.open("tic-tac-toe");
  // No calendar has this year, and the daily page insists on a date.
  await page.evaluate(() => (Date.now = () => 8e15));
  await page.goto("./#/daily");
  await expect(game.notice).toContainText("Reload it to carry on");
});
