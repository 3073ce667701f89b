import { GifWriter } from 'omggif';
import { type Box, createPen, fillBox, type Pen } from './canvas.js';
import { COLOURS } from './palette.js';
import { TILE_LOOKS } from './tile.js';

const SHADES_BETWEEN = 8;
const PALETTE_SIZE = 256;
/** What a viewer does with a frame before it draws the next. */
const LEAVE_IN_PLACE = 1;
/** Beyond two bytes a pixel, which no code takes: the header and the palette. */
const SPARE_BYTES = 1024;

/** A small picture, as places in the film's palette. */
export interface Sprite {
  readonly width: number;
  readonly pixels: Uint8Array;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** The shades that antialiasing makes wherever two of the animation's colours meet. */
function shades(): number[][] {
  const borders = Object.values(TILE_LOOKS).flatMap(({ face, edge, number }) => [
    [COLOURS.tray, face],
    [COLOURS.tray, edge],
    [edge, face],
    [face, number],
  ]);
  return [...borders, [COLOURS.tray, COLOURS.white]].flatMap((pair) => {
    const [from, to] = pair.map(channels);
    return Array.from({ length: SHADES_BETWEEN + 1 }, (_, step) =>
      from.map((value, index) => Math.round(value + ((to[index] - value) * step) / SHADES_BETWEEN)),
    );
  });
}

/**
 * A GIF in one small palette, each frame holding only the part that changed and compressed at once.
 * Scenes are put together from sprites, since all that is read from a canvas stays in memory for
 * as long as the thread is at work.
 */
export class GifFilm {
  readonly #pen: Pen;
  readonly #scene: Uint8Array;
  readonly #frameBytes: Uint8Array;
  readonly #writer: GifWriter;
  readonly #parts: Uint8Array[] = [];
  readonly #shades = shades();
  readonly #snapped = new Map<number, number>();

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.#pen = createPen(width, height);
    this.#scene = new Uint8Array(width * height);
    this.#frameBytes = new Uint8Array(2 * width * height + SPARE_BYTES);
    const palette = new Array<number>(PALETTE_SIZE).fill(0);
    for (const [place, [r, g, b]] of this.#shades.entries())
      palette[place] = (r << 16) | (g << 8) | b;
    this.#writer = new GifWriter(this.#frameBytes, width, height, { loop: 0, palette });
  }

  /** `draw` is given a box of that size, in the tray's colour. */
  sprite(width: number, height: number, draw: (pen: Pen, box: Box) => void): Sprite {
    const box = { x: 0, y: 0, width, height };
    fillBox(this.#pen, box, 0, COLOURS.tray);
    draw(this.#pen, box);
    const { buffer, byteOffset } = this.#pen.getImageData(0, 0, width, height).data;
    const drawn = new Int32Array(buffer, byteOffset, width * height);
    const pixels = new Uint8Array(drawn.length);
    for (let at = 0; at < drawn.length; at++) {
      pixels[at] = this.#snapped.get(drawn[at]) ?? this.#snap(drawn[at]);
    }
    return { width, pixels };
  }

  paste({ width, pixels }: Sprite, { x, y }: Pick<Box, 'x' | 'y'>): void {
    for (let row = 0; row * width < pixels.length; row++) {
      this.#scene.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);
    }
  }

  fill({ x, y, width, height }: Box, colour: string): void {
    const shade = this.#nearest(channels(colour));
    for (let row = y; row < y + height; row++) {
      this.#scene.fill(shade, row * this.width + x, row * this.width + x + width);
    }
  }

  shoot({ x, y, width, height }: Box, delayMs: number): void {
    const pixels = new Array<number>(width * height);
    for (let row = 0; row < height; row++) {
      const from = (y + row) * this.width + x;
      for (let at = 0; at < width; at++) pixels[row * width + at] = this.#scene[from + at];
    }
    const delay = Math.floor(delayMs / 10);
    this.#keep(
      this.#writer.addFrame(x, y, width, height, pixels, { delay, disposal: LEAVE_IN_PLACE }),
    );
  }

  finish(): Uint8Array {
    this.#keep(this.#writer.end());
    return Buffer.concat(this.#parts);
  }

  #keep(bytes: number): void {
    this.#parts.push(this.#frameBytes.slice(0, bytes));
    this.#writer.setOutputBufferPosition(0);
  }

  #snap(pixel: number): number {
    const shade = this.#nearest([...new Uint8Array(Int32Array.of(pixel).buffer)]);
    this.#snapped.set(pixel, shade);
    return shade;
  }

  #nearest([red, green, blue]: readonly number[]): number {
    const distances = this.#shades.map(
      ([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2,
    );
    return distances.indexOf(Math.min(...distances));
  }
}
