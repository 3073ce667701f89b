import { MAX_SIDE, MIN_SIDE } from '../board.js';
import type { Cell } from './scan-cells.js';

export interface SideBySide {
  readonly tiles: readonly number[];
  readonly width: number;
  readonly goalTiles: readonly number[];
}

/** Slidewise shows a board beside its goal, and nobody can copy the one without the other. */
export function splitSideBySide(cells: readonly Cell[]): SideBySide | undefined {
  const spaces = cells.slice(0, MAX_SIDE + 1).map(({ gap }) => gap.split(' ').length);
  for (let width = MIN_SIDE; width < spaces.length; width++) {
    const isGutter = spaces.slice(1, width).every((within) => within < spaces[width]);
    if (!isGutter || cells.length % (2 * width) !== 0) continue;
    const [tiles, goalTiles] = [0, 1].map((side) =>
      cells.filter((_, index) => Math.floor(index / width) % 2 === side).map(({ tile }) => tile),
    );
    if (isWholeSet(tiles) && isWholeSet(goalTiles)) return { tiles, width, goalTiles };
  }
  return undefined;
}

function isWholeSet(tiles: readonly number[]): boolean {
  return new Set(tiles).size === tiles.length && tiles.every((tile) => tile < tiles.length);
}
