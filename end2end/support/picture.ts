// A grid as it is drawn. Probes ask about contrast and hue, so fonts and smoothing do not matter.

import sharp from "sharp";
import type { Grid } from "./game-page";
import { hueOf, type Colour, type Hue } from "./probes";

/** The least distance between two colours that a player can be relied on to see. */
const VISIBLE = 35;
const STILL = "*, ::before, ::after { animation: none !important; transition: none !important }";

/** In the screenshot's pixels. */
interface Square {
  x: number;
  y: number;
  side: number;
}

export const differ = (a: Colour, b: Colour): boolean =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) > VISIBLE;

export function colourAt(pixels: Buffer, start: number): Colour {
  return [pixels.readUInt8(start), pixels.readUInt8(start + 1), pixels.readUInt8(start + 2)];
}

export class Picture {
  private constructor(
    private readonly pixels: Buffer,
    private readonly width: number,
    private readonly squares: Map<string, Square>,
  ) {}

  static async of({ root }: Grid): Promise<Picture> {
    await root.scrollIntoViewIfNeeded();
    const { clip, squares } = await root.evaluate((grid) => {
      const whole = grid.getBoundingClientRect();
      const [x, y] = [Math.floor(whole.x), Math.floor(whole.y)];
      const squares = [...grid.querySelectorAll("[data-cell]")].map((cell) => {
        const box = cell.getBoundingClientRect();
        const square = {
          x: (box.x - x) * devicePixelRatio,
          y: (box.y - y) * devicePixelRatio,
          side: box.width * devicePixelRatio,
        };
        return [cell.getAttribute("data-cell") ?? "", square] as const;
      });
      return { clip: { x, y, width: whole.width + 2, height: whole.height + 2 }, squares };
    });
    const png = await root.page().screenshot({ clip, style: STILL });
    const { data, info } = await sharp(png)
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return new Picture(data, info.width, new Map(squares));
  }

  /** The neighbours, such as "A1|B1", that have no line between them. */
  missingLines(): string[] {
    return [...this.squares].flatMap(([name, { x, y, side }]) => {
      const [letter, row] = [name.charAt(0), Number(name.slice(1))];
      const right = `${String.fromCharCode(name.charCodeAt(0) + 1)}${row}`;
      const edges: [string, (along: number, across: number) => Colour][] = [
        [right, (along, across) => this.at(x + side + across, y + along)],
        [`${letter}${row + 1}`, (along, across) => this.at(x + along, y + side + across)],
      ];
      return edges
        .filter(([neighbour, probe]) => this.squares.has(neighbour) && !hasLine(side, probe))
        .map(([neighbour]) => `${name}|${neighbour}`);
    });
  }

  /** The commonest colour in a cell. */
  ground(name: string): Colour {
    const counts = new Map<number, { colour: Colour; count: number }>();
    for (const colour of this.within(name, 0.8)) {
      const key = (colour[0] << 16) | (colour[1] << 8) | colour[2];
      counts.set(key, { colour, count: (counts.get(key)?.count ?? 0) + 1 });
    }
    return [...counts.values()].reduce((a, b) => (b.count > a.count ? b : a)).colour;
  }

  /** How much of the middle of a cell stands out from a colour, from 0 to 1. */
  contrast(name: string, ground = this.ground(name)): number {
    return share(this.within(name, 0.6), (colour) => differ(colour, ground));
  }

  hasInk(name: string): boolean {
    return this.contrast(name) > 0.01;
  }

  /** How much of a cell has a hue, from 0 to 1. */
  coverage(name: string, hue: Hue): number {
    return share(this.within(name, 1), (colour) => hueOf(colour) === hue);
  }

  private at(x: number, y: number): Colour {
    const start = 3 * (Math.floor(y) * this.width + Math.floor(x));
    return colourAt(this.pixels, start);
  }

  /** Samples of a square in the middle of a cell, whose side is `part` of the cell's. */
  private within(name: string, part: number): Colour[] {
    const square = this.squares.get(name);
    if (!square) throw new Error(`The grid has no cell ${name}`);
    const SAMPLES = 32;
    const offsets = Array.from(
      { length: SAMPLES },
      (_, index) => square.side * (0.5 + part * ((index + 0.5) / SAMPLES - 0.5)),
    );
    const colours = [];
    for (const y of offsets)
      for (const x of offsets) colours.push(this.at(square.x + x, square.y + y));
    return colours;
  }
}

function share(colours: Colour[], test: (colour: Colour) => boolean): number {
  return colours.filter(test).length / colours.length;
}

/** A line stands out from what lies on both sides. A hull or a stroke may hide part of it. */
function hasLine(side: number, probe: (along: number, across: number) => Colour): boolean {
  // Any further, and it could land on the blurred edge of a hull.
  const reach = Math.ceil(side * 0.1);
  const across = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return [0.06, 0.3, 0.5, 0.7, 0.92].some((part) => {
    const [before, after] = [probe(part * side, -reach), probe(part * side, reach)];
    const crossing = across.map((offset) => probe(part * side, offset));
    return crossing.some((colour) => differ(colour, before) && differ(colour, after));
  });
}
