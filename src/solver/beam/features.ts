import { cellDistance, MAX_SIDE, type Shape } from '../../puzzle/board.js';
import { allSymmetries, type Symmetry } from '../../puzzle/symmetry.js';

/*
 * What the beam's guide sees in a board. Each feature is the index of a weight, and the guide is
 * their sum. None depends on the tiles' numbers, so one set of weights serves every shape and goal.
 */

export type Offset = readonly [right: number, down: number];

/** Two cells interact when they are at most this many steps apart. */
const REACH = 2;

/** A heading is the way from a tile to its home, each part cut off at this many cells. */
const SIGHT = 2;
const HEADING_SIDE = 2 * SIGHT + 1;
export const TILE_HEADINGS = HEADING_SIDE ** 2;
export const BLANK_HEADING = TILE_HEADINGS;
const HEADINGS = TILE_HEADINGS + 1;

const NEAR = 4;
const WALL_COUNTS = 3;
const FIRST_WALL_FEATURE = MAX_SIDE ** 2;
const FIRST_BLANK_FEATURE = FIRST_WALL_FEATURE + NEAR * WALL_COUNTS ** 2;
const FIRST_PAIR_FEATURE = FIRST_BLANK_FEATURE + 2 * MAX_SIDE;

export function offsetBetween({ width }: Shape, from: number, to: number): Offset {
  return [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
}

export function headingOf([right, down]: Offset): number {
  const clip = (steps: number) => Math.max(-SIGHT, Math.min(SIGHT, steps)) + SIGHT;
  return clip(down) * HEADING_SIDE + clip(right);
}

export function offsetOfHeading(heading: number): Offset {
  return [(heading % HEADING_SIDE) - SIGHT, Math.floor(heading / HEADING_SIDE) - SIGHT];
}

export function nearbyOffsets(): Offset[] {
  const span = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  return span
    .flatMap((down) => span.map((right): Offset => [right, down]))
    .filter(([right, down]) => (right || down) && Math.abs(right) + Math.abs(down) <= REACH);
}

export function distanceFeature([right, down]: Offset): number {
  const [across, along] = [Math.abs(right), Math.abs(down)];
  return Math.min(across, along) * MAX_SIDE + Math.max(across, along);
}

/** A tile has fewer ways into and out of a cell that lies against a wall. */
export function wallFeature(shape: Shape, cell: number, home: number): number {
  const distance = Math.min(cellDistance(shape, cell, home), NEAR - 1);
  const walls = wallsAt(shape, cell) * WALL_COUNTS + wallsAt(shape, home);
  return FIRST_WALL_FEATURE + distance * WALL_COUNTS ** 2 + walls;
}

function wallsAt({ width, height }: Shape, cell: number): number {
  const row = Math.floor(cell / width);
  const column = cell % width;
  return Number(row === 0 || row === height - 1) + Number(column === 0 || column === width - 1);
}

export function blankFeature(shape: Shape, cell: number, home: number): number {
  return FIRST_BLANK_FEATURE + cellDistance(shape, cell, home);
}

/**
 * Two nearby cells and their headings: tiles that meet head-on cost more than tiles that circle
 * each other. Pairs that a turn or a mirror makes alike share a feature.
 */
export class PairFeatures {
  /** One more than the greatest feature of any kind. */
  readonly end: number;
  readonly #features = new Int16Array((2 * REACH + 1) ** 2 * HEADINGS ** 2).fill(-1);

  constructor() {
    const symmetries = allSymmetries();
    const turnedHeadings = symmetries.map((symmetry) =>
      Array.from({ length: HEADINGS }, (_, heading) => turnHeading(heading, symmetry)),
    );
    let next = FIRST_PAIR_FEATURE;
    for (const offset of nearbyOffsets()) {
      const turnedOffsets = symmetries.map((symmetry) => turn(offset, symmetry));
      for (let first = 0; first < HEADINGS; first++) {
        const features = this.around(offset, first);
        for (let second = 0; second < TILE_HEADINGS; second++) {
          if (features[second] >= 0) continue;
          turnedOffsets.forEach(([right, down], index) => {
            const turned = turnedHeadings[index];
            this.#features[pairKey(right, down, turned[first], turned[second])] = next;
            this.#features[pairKey(-right, -down, turned[second], turned[first])] = next;
          });
          next++;
        }
      }
    }
    this.end = next;
  }

  /** By the heading of the cell at `offset` from the first. Empty if that is out of reach. */
  around([right, down]: Offset, first: number): Int16Array {
    if (Math.abs(right) + Math.abs(down) > REACH) return new Int16Array(0);
    const start = pairKey(right, down, first, 0);
    return this.#features.subarray(start, start + HEADINGS);
  }
}

function pairKey(right: number, down: number, first: number, second: number): number {
  return (
    (((down + REACH) * (2 * REACH + 1) + right + REACH) * HEADINGS + first) * HEADINGS + second
  );
}

function turn([right, down]: Offset, { flipRows, flipColumns, transpose }: Symmetry): Offset {
  const [x, y] = [flipColumns ? -right : right, flipRows ? -down : down];
  return transpose ? [y, x] : [x, y];
}

function turnHeading(heading: number, symmetry: Symmetry): number {
  return heading === BLANK_HEADING ? heading : headingOf(turn(offsetOfHeading(heading), symmetry));
}
