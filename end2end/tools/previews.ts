// Draws the pictures that chats show with a link into public/previews/, from each game's own picture
// and the site's stylesheets. Run with `scripts/make previews`.

import { mkdir, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { GAMES } from "../support/games";
import { leanLaunchOptions, repository } from "../support/settings";

const read = (...names: string[]) => readFile(path.join(repository, ...names));

async function stylesIn(folder: string): Promise<string> {
  const names = await readdir(path.join(repository, folder), { recursive: true });
  const sheets = names.filter((name) => name.endsWith(".css")).sort();
  return (await Promise.all(sheets.map((name) => read(folder, name)))).join("");
}

const typeface = (await read("public/fonts/literata-basic.woff2")).toString("base64");
const style = `${await stylesIn("style")} ${await stylesIn("src/games")}
  @font-face { font-family: Heading; src: url(data:font/woff2;base64,${typeface}) }
  html { overflow: hidden }
  body { flex-direction: row; align-items: center; justify-content: center; gap: 64px; padding: 0;
    background-size: 42px 42px }
  body > div { display: grid; grid-template-columns: repeat(var(--across), 1fr); gap: 24px;
    width: 520px }
  .picture { padding: 6%; border: 2px solid var(--rule); border-radius: 16px; background: var(--card) }
  h1 { font: 400 104px Heading }`;

const output = path.join(repository, "public/previews");
await mkdir(output, { recursive: true });
const browser = await chromium.launch(leanLaunchOptions);
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  reducedMotion: "reduce",
});

async function draw(name: string, games: readonly string[]) {
  const pictures = await Promise.all(
    games.map((game) => read("src/games", game.replaceAll("-", "_"), "picture.svg")),
  );
  await page.setContent(`<!doctype html><style>${style}</style>
    <div style="--across: ${Math.ceil(Math.sqrt(games.length))}">
      ${pictures.map((svg) => `<div class="picture">${svg.toString()}</div>`).join("")}
    </div><h1>Quadrille</h1>`);
  await page.evaluate(async () => {
    await document.fonts.load("1px Heading");
  });
  await sharp(await page.screenshot())
    .png({ colours: 48, dither: 0, effort: 10 })
    .toFile(path.join(output, `${name}.png`));
}

await draw("home", GAMES);
for (const game of GAMES) await draw(game, [game]);
await browser.close();
