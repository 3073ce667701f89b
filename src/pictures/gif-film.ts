import { GifEncoder } from '@napi-rs/canvas';
import type { Box, Pen } from './canvas.js';
import { COLOURS } from './palette.js';
import { TILE_LOOKS } from './tile.js';

const SHADES_BETWEEN = 8;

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
 * A GIF shot from a canvas, each frame holding only the part that changed. Pixels snap to one
 * small palette, or each frame would get its own approximate colours and show as a patch.
 */
export class GifFilm {
  readonly #encoder: GifEncoder;
  readonly #shades = shades();
  readonly #snapped = new Map<number, number>();

  constructor(private readonly pen: Pen) {
    this.#encoder = new GifEncoder(pen.canvas.width, pen.canvas.height, { repeat: 0 });
  }

  shoot({ x, y, width, height }: Box, delayMs: number): void {
    const { buffer, byteOffset } = this.pen.getImageData(x, y, width, height).data;
    const pixels = new Int32Array(buffer, byteOffset, width * height);
    let [drawn, snapped] = [0, 0];
    for (let index = 0; index < pixels.length; index++) {
      if (pixels[index] !== drawn) {
        drawn = pixels[index];
        snapped = this.#snapped.get(drawn) ?? this.#snap(drawn);
      }
      pixels[index] = snapped;
    }
    const bytes = new Uint8Array(buffer, byteOffset, pixels.byteLength);
    this.#encoder.addFrame(bytes, width, height, { left: x, top: y, delay: delayMs });
  }

  finish(): Uint8Array {
    return this.#encoder.finish();
  }

  #snap(pixel: number): number {
    const [red, green, blue] = new Uint8Array(Int32Array.of(pixel).buffer);
    const distances = this.#shades.map(
      ([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2,
    );
    const nearest = this.#shades[distances.indexOf(Math.min(...distances))];
    const [snapped] = new Int32Array(Uint8Array.of(...nearest, 255).buffer);
    this.#snapped.set(pixel, snapped);
    return snapped;
  }
}
