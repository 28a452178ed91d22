// Makes the README's picture: Battleship on a desktop, beside tic-tac-toe on a phone.

import { mkdir } from "node:fs/promises";
import path from "node:path";
import type { BrowserContextOptions } from "@playwright/test";
import sharp, { type OverlayOptions } from "sharp";
import { Lab } from "../bench/lab";
import { table } from "../support/saves";
import type { Game } from "../monkey/record";
import { repository } from "../support/settings";

const LARGEST_BYTES = 200_000;
const SCALE = 1.25;
const DESKTOP = { width: 1100, height: 748 };
const PHONE = { width: 360, height: 660 };
const INK = "#1f2a44";

/** Cells on a grid of this width, from their names. */
const cells = (names: string, width = 10) =>
  names.split(" ").map((name) => (Number(name.slice(1)) - 1) * width + name.charCodeAt(0) - 65);
const fleet = (ships: string) => ships.split(", ").map((ship) => cells(ship));

const BATTLE: Game = {
  setup: {
    kind: "battleship",
    touching: true,
    turns: "one-shot",
    fleets: [
      fleet("B2 C2 D2 E2 F2, I4 I5 I6 I7, B5 B6 B7, D9 E9 F9, E5 F5"),
      fleet("B4 B5 B6 B7 B8, E8 F8 G8 H8, F3 G3 H3, J5 J6 J7, C1 D1"),
    ],
  },
  players: ["human", "clever"],
  firstToken: "x",
  moves: cells("E5 F6 G3 E5 G4 E4 H3 F5 F3 G7 C3 D7 H6 H3 D7 C4 I9 G9 A9 D2 E1 E2 F8 D3 G8 C2"),
};

const NOUGHTS_AND_CROSSES: Game = {
  setup: { kind: "mnk", width: 3, height: 3, line: 3, opener: 0 },
  players: ["human", "clever"],
  firstToken: "x",
  moves: cells("A1 B2 C3 B1", 3),
};

async function shoot(lab: Lab, name: string, game: Game, options: BrowserContextOptions) {
  const page = await lab.visit(name, {
    options: { ...options, deviceScaleFactor: SCALE, reducedMotion: "reduce" },
    storage: table(name, name, game.players, game),
  });
  return page.screenshot({ animations: "disabled" });
}

const rounded = (width: number, height: number, radius: number) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" rx="${radius}" fill="${INK}"/></svg>`);

/** A screenshot with round corners, in a frame whose top left corner is at `left` and `top`. */
async function framed(shot: Buffer, left: number, top: number, edge: number, radius: number) {
  const { width, height } = await sharp(shot).metadata();
  const mask: OverlayOptions = { input: rounded(width, height, radius), blend: "dest-in" };
  const screen = await sharp(shot).ensureAlpha().composite([mask]).toBuffer();
  return [
    { input: rounded(width + 2 * edge, height + 2 * edge, radius + edge), left, top },
    { input: screen, left: left + edge, top: top + edge },
  ];
}

const lab = await Lab.open(false);
const [desktop, phone] = await Promise.all([
  shoot(lab, "battleship", BATTLE, { viewport: DESKTOP, colorScheme: "light" }),
  shoot(lab, "tic-tac-toe", NOUGHTS_AND_CROSSES, {
    viewport: PHONE,
    colorScheme: "dark",
    isMobile: true,
    hasTouch: true,
  }),
]).finally(() => lab.close());

const [outline, bezel, gap] = [3, 12, 36];
const phoneLeft = DESKTOP.width * SCALE + 2 * outline + gap;
const width = phoneLeft + PHONE.width * SCALE + 2 * bezel;
const height = DESKTOP.height * SCALE + 2 * outline;
const phoneTop = height - PHONE.height * SCALE - 2 * bezel;
const file = path.join(repository, "docs/images/quadrille.png");
await mkdir(path.dirname(file), { recursive: true });
const { size } = await sharp({ create: { width, height, channels: 4, background: "#0000" } })
  .composite([
    ...(await framed(desktop, 0, 0, outline, 14)),
    ...(await framed(phone, phoneLeft, phoneTop, bezel, 32)),
  ])
  .png({ palette: true, dither: 0, effort: 10 })
  .toFile(file);
if (size > LARGEST_BYTES) throw new Error(`${file} has ${size} bytes: over ${LARGEST_BYTES}.`);
console.log(`Wrote ${file}, ${size} bytes.`);
