// Writing a bot, from the first run to a class's tournament.

import { BotPage, BROKEN, FIRST_CELL } from "../support/bot-page";
import { expect, test, visit } from "../support/hosted";
import { expectAccessible } from "../support/probes";

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a bot plays a hundred games, and Back from a lost one finds its score", async ({
    page,
    context,
    host,
  }) => {
    await visit(page);
    await host.close();
    await context.setOffline(true);
    const bots = await new BotPage(page).open("bots");
    await bots.pick("Opponent", "Full");
    await bots.runToEnd();
    await expect(bots.score).toHaveText(/^\d+\.\d% ± \d\.\d%$/);
    const [score, endings] = [await bots.score.innerText(), page.locator(".bot-score p")];
    const counts = (await endings.innerText()).match(/\d+/g)?.map(Number) ?? [];
    const [won, tied = 0, lost = 0] = counts;
    expect([won, tied + lost, parseFloat(score)]).toEqual([0, 100, tied / 2]);
    await expect(page.locator(".game-links a")).toHaveCount(lost);
    await expect(page.locator("iframe")).toHaveCount(0);

    await page.locator(".game-links a").first().click();
    await expect(page.locator(".comment")).not.toBeEmpty();
    await page.goBack();
    await expect(bots.score).toHaveText(score);
  });
});

test("each kind of mistake forfeits with its reason, its line and the position", async ({
  page,
}) => {
  const bots = await new BotPage(page).open("bots");
  await bots.run(BROKEN);
  await expect(bots.notice).toContainText("line 3: ReferenceError: best is not defined");
  await expect(bots.console).toHaveText(/far: 0\s+.*far: 2\s+.*far: 4$/);
  await expect(page.locator("[data-state~=x], [data-state~=o]")).toHaveCount(4);
  await expectAccessible(page);
  await bots.press("Go to line 3");
  await page.keyboard.insertText("  return question.play('Z9');");
  await page.keyboard.press("Control+Enter");
  await expect(bots.notice).toContainText("line 3: RangeError: play(): Z9 is not in legal");

  for (const [code, reason] of Object.entries({
    "function move() {\n\n  return );\n}": "line 3: SyntaxError",
    "function move() {\n  if (true) {\n}\n\n": "line 3: SyntaxError",
    "\nthrow 'oops';": "line 2: oops",
    "const move = () => 'A1';": "Its move A1 is illegal. A1 is already taken.",
    "const move = () => (console.log('😀'[0]), 'Z9');": "Its move Z9 is illegal",
    "\nconst move = () => “B2”;": "line 2: JavaScript does not know the character “",
    "function move() {}": "It returned “undefined”",
    "function play() {}": "no function called move",
  })) {
    await bots.run(code);
    await expect(bots.notice).toContainText(reason);
    await expect(bots.score).toHaveText("0.0%");
  }
});

test("a second Run replaces the first, and leaving the page ends it", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  await bots.run("const move = (it) => new Promise((ok) => setTimeout(ok, 2000, it.legal[0]));");
  await bots.code.press("Control+Enter");
  await expect(page.locator("iframe")).toHaveCount(1);
  await page.getByRole("link", { name: "Tournament", exact: true }).click();
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.goBack();
  await expect(bots.code).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("the editor indents, undoes, and never holds the keyboard", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  await bots.field("Name").focus();
  for (const isFocused of [true, false]) {
    await page.keyboard.press("Tab");
    expect(await bots.code.evaluate((it) => it === document.activeElement)).toBe(isFocused);
  }
  await bots.code.fill("");
  await page.keyboard.type("if (a) {\nb;\n}");
  await page.keyboard.press("Tab");
  await expect(bots.code).toHaveValue("if (a) {\n  b;\n}  ");
  await page.keyboard.press("Control+z");
  await expect(bots.code).not.toHaveValue(/ $/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(bots.code).not.toBeFocused();
});

test("a pupil plays their own bot by hand, on the game's own boards", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  await bots.code.fill(FIRST_CELL);
  await bots.press("Play it yourself");
  const turn = page.locator(".turn");
  for (const cell of ["A3", "B3", "C3"]) {
    await expect(turn).toHaveText("Your turn");
    await bots.board.click(cell);
  }
  await expect(turn).toContainText("You won");
  await bots.board.expect("o", "A1 B1");

  await bots.pick("Game", "Battleship");
  await bots.press("Play it yourself");
  await bots.grid("Enemy waters").click("E5");
  await expect(page.locator(".own-sea [data-state~=last]")).toHaveCount(1);
  await expect(
    page.locator(".bot-board.active [data-state~=ship]:not([data-state~=hit])"),
  ).toHaveCount(0);
});

test("an exercise is passed by play, and stays passed", async ({ page }) => {
  const bots = await new BotPage(page).open("bots/exercises");
  await bots.run();
  await expect(bots.notice).toContainText("would have won");
  const starter = await bots.code.inputValue();
  await bots.run(starter.replace("// …", "if (after.winner === you) return cell;"));
  await bots.press("Next exercise");
  await expect(bots.code).toHaveValue(/winningMove/);
  await expect(page.locator(".bot-steps button").nth(1)).toBeFocused();
  await bots.reload();
  await expect(bots.button("Passed! Take a win")).toBeVisible();
  await expect(bots.code).toHaveValue(/after\.winner/);
});

test("bots travel by link, file and backup, and replace nothing", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [bots, other] = [new BotPage(page), new BotPage(await context.newPage())];
  await other.open("bots");
  await page.bringToFront();
  await bots.open("bots");
  await bots.code.fill(FIRST_CELL);
  await bots.field("Name").fill("Ada");
  await bots.button("Share").click();
  await expect(page.getByText("Link copied.").first()).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const file = await bots.download("Download");
  await bots.code.fill("// later");
  await other.code.fill("// in another tab");

  let frames = 0;
  page.on("frameattached", () => frames++);
  await bots.open(link);
  await expect(bots.code).toHaveValue(FIRST_CELL);
  await expect(page.getByText("It runs only when you ask")).toBeVisible();
  const mine = page.getByLabel("My bots").locator("option");
  await expect(mine).toHaveText(["Ada", "Bot", "Ada 2"]);
  await bots.pick("My bots", "Ada");
  await expect(bots.code).toHaveValue("// later");
  const upload = { name: "x.js", mimeType: "text/javascript", buffer: Buffer.from(file) };
  await bots.field("Open a file").setInputFiles(upload);
  await expect(bots.code).toHaveValue(FIRST_CELL);
  expect(frames).toBe(0);

  const backup = await bots.exportBackup();
  await other.page.close();
  await page.evaluate(() => {
    localStorage.clear();
  });
  await bots.reload();
  await bots.offerBackup(backup);
  await expect(page.locator(".import-preview")).toContainText("3 bots");
  await bots.press("Confirm import");
  await bots.open("bots/tournament");
  await page.getByLabel("Paste links to bots").fill(`Here is mine: ${link} Thanks!`);
  await bots.press("Add links");
  await bots.press("Add my bots");
  await expect(page.locator(".bot-roster bdi")).toHaveText(["Ada", "Ada 2", "Bot"]);
});

test("in a tournament a broken bot forfeits only its own games", async ({ page }) => {
  const bots = await new BotPage(page).open("bots/tournament");
  await bots.enter({ Ada: FIRST_CELL, Bo: FIRST_CELL, "<i>Cy": "function move() { oops }" });
  await bots.pick("Games for each pair", "2");
  const rows = await bots.playTournament();
  expect(rows.map((row) => row.slice(4).join(" "))).toEqual([
    "3 3 0 1 0  1 2",
    "3 3 0 1 0 1  2",
    "0 0 0 4 4 0 0 ",
  ]);
  await expect(bots.notice).toContainText("<i>Cy: Error on line 1");
  await bots.press("Ada");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Won" }).first().click();
  await expect(page.locator(".review")).toContainText("Ada");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Won" })).toHaveCount(3);
});

test("a bot that never starts is withdrawn after three tries", async ({ page }) => {
  const bots = await new BotPage(page).open("bots/tournament");
  // This takes the place of the function with which its worker would report.
  const mute = "function postMessage() {}";
  await bots.enter({ Ada: mute, Bo: mute });
  await page.evaluate(() => {
    const wait = window.setTimeout.bind(window);
    const hurried = (ring: () => void, ms?: number) => wait(ring, ms === 15_000 ? 500 : ms);
    Object.assign(window, { setTimeout: hurried });
  });
  let starts = 0;
  page.on("frameattached", () => starts++);
  const rows = await bots.playTournament();
  expect(rows.map((row) => row[8])).toEqual(["5", "5"]);
  await expect(page.getByText("could not start it")).toHaveCount(2);
  expect(starts).toBe(6);
});

test("on a small phone, a board and a crosstable come into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const bots = await new BotPage(page).open("bots");
  await bots.pick("Game", "Battleship");
  await bots.press("Play it yourself");
  await expect(page.locator(".bot-board.active")).toBeInViewport({ ratio: 0.99 });
  await bots.open("bots/tournament");
  await bots.enter({ Ada: FIRST_CELL, Bo: FIRST_CELL });
  await bots.playTournament();
  await expect(page.locator(".bot-crosstable")).toBeInViewport({ ratio: 0.99 });
});

test("a button that goes leaves the keyboard nearby", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  await bots.run("const move = () => new Promise(() => {});");
  await bots.button("Stop").press("Enter");
  await expect(bots.button("Run")).toBeFocused();
  await bots.open("bots/tournament");
  await bots.enter({ Ada: FIRST_CELL, Bo: FIRST_CELL, Cy: FIRST_CELL });
  const removers = page.locator(".bot-roster button");
  await expect(removers).toHaveCount(3);
  await removers.nth(1).press("Enter");
  await expect(removers).toHaveCount(2);
  await expect(removers.last()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(removers).toHaveCount(1);
  await expect(removers).toBeFocused();
});
