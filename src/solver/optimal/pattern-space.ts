import { cellCount, type Shape } from '../../puzzle/board.js';
import { blankRegion, countBits, lowestBit, MAX_CELLS, neighbourTable } from './grid.js';
import { orderCount } from './orders.js';

/**
 * Every way to place some number of tiles on a shape. A placement is an order and a layout: the
 * cells that the tiles cover, and the region between them that the blank is in.
 */
export class PatternSpace {
  readonly neighbours: Int8Array;
  readonly orderCount: number;
  /** Masks of cells, by layout. */
  readonly covered: Uint16Array;
  readonly regions: Uint16Array;
  /** A table has a row of 32-bit words for each order, and in it a bit for each layout. */
  readonly rowWords: number;

  /** @param layouts What `layoutOf` reads. The spaces of one shape each fill their part of it. */
  constructor(
    shape: Shape,
    readonly tiles: number,
    readonly layouts: Int32Array,
  ) {
    this.neighbours = neighbourTable(shape);
    this.orderCount = orderCount(tiles);
    const all = 2 ** cellCount(shape) - 1;
    const covered: number[] = [];
    const regions: number[] = [];
    for (let mask = 0; mask <= all; mask++) {
      if (countBits(mask) !== tiles) continue;
      layouts[mask * 2] = covered.length & 0xff;
      layouts[mask * 2 + 1] = covered.length >> 8;
      for (let free = all ^ mask, number = 0; free !== 0; number++) {
        const region = blankRegion(this.neighbours, mask, lowestBit(free));
        for (let rest = region; rest !== 0; rest &= rest - 1) {
          const cell = lowestBit(rest);
          layouts[mask * 2 + (cell >> 3)] |= number << (8 + 3 * (cell & 7));
        }
        covered.push(mask);
        regions.push(region);
        free ^= region;
      }
    }
    this.covered = Uint16Array.from(covered);
    this.regions = Uint16Array.from(regions);
    this.rowWords = Math.ceil(covered.length / 32);
  }
}

/**
 * Each mask has two words, packed tight so that they stay in the processor's cache. Each word holds
 * one byte of the mask's first layout, then the three-bit region numbers of eight cells.
 */
export function layoutOf(layouts: Int32Array, covered: number, blank: number): number {
  const first = (layouts[covered * 2] & 0xff) | ((layouts[covered * 2 + 1] & 0xff) << 8);
  return first + ((layouts[covered * 2 + (blank >> 3)] >> (8 + 3 * (blank & 7))) & 7);
}

const shapes = new Map<number, { layouts: Int32Array; spaces: PatternSpace[] }>();

/** Cached for the thread: under 1 MB for each of the six shapes. */
export function patternSpace(shape: Shape, tiles: number): PatternSpace {
  const key = shape.width * MAX_CELLS + shape.height;
  const cached = shapes.get(key) ?? { layouts: new Int32Array(2 << cellCount(shape)), spaces: [] };
  shapes.set(key, cached);
  cached.spaces[tiles] ??= new PatternSpace(shape, tiles, cached.layouts);
  return cached.spaces[tiles];
}
