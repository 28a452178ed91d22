// Draws the icons into public/. Run with `npm run icons`.

import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import sharp from "sharp";
import { repository } from "../support/settings";

const PAPER = "#faf6ec";
const RULING = "#bcd3ea";
const INK = "#22304a";
const BLUE = "#1f4fb8";
const RED = "#c2372b";

/** Pen strokes, each within a cell 24 units square. */
const CROSS = "M5 4.6Q12.6 11.2 19.2 19.4M19.4 4.8Q11.2 11.6 4.8 19.2";
const NOUGHT =
  "M13.5 4.4C8 3.5 4.2 7.5 4.4 12.3S8 19.8 12.4 19.6 19.8 16 19.6 11.6 16.5 5.2 11 5.2";

function pen(stroke: string, colour: string, width: number): string {
  return `<path d="${stroke}" stroke="${colour}" stroke-width="${width}"/>`;
}

/** Draws rows such as "xo." with the first cell's corner at the origin. */
function tokens(rows: string[], width: number): string {
  const draw = (token: string, x: number, y: number) => {
    const stroke = token === "x" ? pen(CROSS, BLUE, width) : pen(NOUGHT, RED, width);
    return token === "." ? "" : `<g transform="translate(${x * 24} ${y * 24})">${stroke}</g>`;
  };
  return rows.flatMap((row, y) => Array.from(row, (token, x) => draw(token, x, y))).join("");
}

interface Sheet {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The radius of the sheet's corners. */
  corner?: number;
}

/** Squared paper, ruled every `step` units from the origin, with a drawing on it. */
function sheet({ left, top, width, height, corner = 0 }: Sheet, step: number, drawing: string) {
  const area = `x="${left}" y="${top}" width="${width}" height="${height}" rx="${corner}"`;
  const ruling = pen(`M0 0H${step}V${step}H0z`, RULING, step / 24);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}" fill="none" stroke-linecap="round">` +
    `<pattern id="r" width="${step}" height="${step}" patternUnits="userSpaceOnUse">${ruling}</pattern>` +
    `<rect ${area} fill="${PAPER}"/><rect ${area} fill="url(#r)"/>${drawing}</svg>\n`
  );
}

function icon(margin: number, corner: number): string {
  const side = 48 + 2 * margin;
  const grid = pen("M24.3 1Q23.4 24 24 47M1 24.2Q24 23.4 47 24", INK, 2);
  const area = { left: -margin, top: -margin, width: side, height: side, corner };
  return sheet(area, 12, grid + tokens(["xo", "ox"], 3.4));
}

const output = path.join(repository, "public");

async function writePng(name: string, svg: string, width: number) {
  // Few colours keep the offline copy small.
  const picture = sharp(Buffer.from(svg), { density: 1200 }).resize({ width });
  await picture.png({ colours: 16, dither: 0, effort: 10 }).toFile(path.join(output, name));
}

await mkdir(path.join(output, "icons"), { recursive: true });
await writeFile(path.join(output, "icons/icon.svg"), icon(4, 11));
await writePng("icons/icon-192.png", icon(8, 13), 192);
await writePng("icons/icon-512.png", icon(8, 13), 512);
// Phones cut these two to their own shape, so the paper runs to the edge.
await writePng("icons/apple-touch.png", icon(8, 0), 180);
await writePng("icons/maskable.png", icon(16, 0), 512);
