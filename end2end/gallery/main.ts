// Draws each state at each size in each theme, and puts a state's pictures on one sheet.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import sharp from "sharp";
import { Lab } from "../bench/lab";
import { thinkBriefly } from "../support/probes";
import { SeaPage } from "../support/sea-page";
import { repository } from "../support/settings";
import { STATES, TODAY, type State } from "./states";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 820, height: 1180 },
  { width: 1280, height: 720 },
  { width: 844, height: 390 },
];
const THEMES = ["light", "dark"] as const;
const GAP = 16;
const SHEET_ROW = 1180;
const language = process.argv[3] ?? "";
const folder = path.join(repository, "target/gallery", language);

async function draw(lab: Lab, name: string, { address, storage, reach }: State): Promise<void> {
  const page = await lab.newDevice({
    options: { hasTouch: true, reducedMotion: "reduce" },
    storage,
  });
  page.setDefaultTimeout(60_000);
  await page.clock.install({ time: `${TODAY}T12:00` });
  await thinkBriefly(page);
  const sea = await new SeaPage(page).open(lab.address(address));
  await reach?.(sea);
  if (language) {
    await sea.chooseLanguage(language);
    await page.locator(`html[lang=${language}] main:not(:has(.loading, progress))`).waitFor();
  }
  // A refusal would fade, and a computer would move.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 100);
  await page.mouse.move(0, 0);

  const pictures = [];
  let left = 0;
  for (const { width, height } of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const [row, colorScheme] of THEMES.entries()) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => {
        scrollTo(0, 0);
        document.querySelector(".fold.open")?.scrollIntoView({ block: "nearest" });
      });
      const input = await page.screenshot();
      await writeFile(path.join(folder, `${name}-${width}x${height}-${colorScheme}.png`), input);
      pictures.push({ input, left, top: row * (SHEET_ROW + GAP) });
    }
    const size = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    if (size.scrollWidth > width) console.log(`${name} scrolls sideways at ${width}×${height}`);
    left += width + GAP;
  }
  const height = THEMES.length * (SHEET_ROW + GAP);
  await sharp({ create: { width: left, height, channels: 3, background: "#888" } })
    .composite(pictures)
    .toFile(path.join(folder, `${name}.png`));
  await page.close();
}

const wanted = new RegExp(process.argv[2] ?? "");
const states = Object.entries(STATES).filter(([name]) => wanted.test(name));
if (states.length === 0) {
  console.error(`No state matches. They are: ${Object.keys(STATES).join(", ")}.`);
  process.exit(2);
}
await mkdir(folder, { recursive: true });
const lab = await Lab.open(false);
try {
  for (const [name, state] of states) await draw(lab, name, state);
} finally {
  await lab.close();
}
console.log(`Drew ${states.length} states into ${folder}`);
