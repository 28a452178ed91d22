// The analysis board, and other programs' records.

import type { GamePage } from "../support/game-page";
import { expect, test } from "../support/play";

const SGF = "(;GM[1]SZ[15];B[hh](;W[ii];B[jj])(;W[ih]))";

const tree = (game: GamePage) => game.page.getByRole("list", { name: "Variations" });
const engine = (game: GamePage) => game.page.getByRole("region", { name: "Engine" });

async function load(game: GamePage, text: string): Promise<void> {
  await game.field("Moves or record").fill(text);
  await game.press("Load");
}

function openFile(game: GamePage, name: string, buffer: Buffer): Promise<void> {
  return game.field("Open a record").setInputFiles({ name, mimeType: "text/plain", buffer });
}

test("variations are kept, saved, and shared by a link", async ({ game, page }) => {
  await game.open("analysis");
  await game.board.click("H8 I9 J10");
  await game.press("Previous move");
  await game.board.click("G7");
  await game.reload();
  await expect(tree(game)).toContainText(/3\. J10.*3\. G7/);
  await game.board.expect("x", "H8 G7");
  const link = await game.share();
  expect(link).toContain("/gomoku/#/analysis/");
  await game.press("New board");
  await game.board.click("A1");
  await page.goto(link);
  await game.board.expect("x", "H8 G7");
  await game.unfold("Earlier analyses");
  await game.press("Gomoku: A1");
  await game.board.expect("x", "A1");
});

test("one worker goes deeper until it is paused, and shows a line on the board", async ({
  game,
  page,
}) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await game.open("analysis");
  await load(game, "h8 i9 f5");
  const depth = async () => Number(/Depth (\d+)/.exec(await engine(game).innerText())?.[1] ?? 0);
  await expect.poll(depth).toBeGreaterThan(0);
  const first = await depth();
  await expect.poll(depth, { timeout: 40_000 }).toBeGreaterThan(first);
  await game.press("Previous move");
  await game.board.click("F6");
  await expect.poll(depth).toBeGreaterThan(0);
  expect(workers).toBe(1);
  await game.press("Pause");
  await engine(game).getByRole("listitem").nth(2).hover();
  await expect.poll(() => game.tokens.count()).toBeGreaterThan(4);
  await engine(game).getByRole("listitem").first().getByRole("button").first().click();
  await expect(game.tokens).toHaveCount(4);
});

test("records are opened and saved, and a bad one changes nothing", async ({ game }) => {
  await game.open("analysis");
  await openFile(game, "game.sgf", Buffer.from(`\ufeff${SGF}\r\n`, "utf16le"));
  await game.board.expect("x", "H8 J10");
  expect(await game.download("Save SGF")).toContain(";B[hh]\n(;W[ii];B[jj])\n(;W[ih]))");
  const psq = await game.download("Save .psq");
  await openFile(game, "large.psq", Buffer.from(psq.replace("15x15", "25x25")));
  await expect(game.notice).toContainText("25×25");
  await load(game, "h8 i9 h8");
  await expect(game.notice).toContainText("Move 3 is illegal: H8 is already taken.");
  await openFile(game, "huge.sgf", Buffer.alloc(600_000, "("));
  await expect(game.notice).toContainText("larger than 500 KB");
  await expect(tree(game).getByRole("button")).toHaveCount(4);
  await load(game, psq);
  await expect(tree(game).getByRole("button")).toHaveCount(3);
});
