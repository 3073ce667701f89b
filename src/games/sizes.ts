import { MIN_SIDE } from '../puzzle/board.js';
import { MAX_PLAY_SIDE } from './limits.js';

/** Every playable size with at least that many cells, written as `4x3`, squares first. */
export function playableSizes(minCells: number): string[] {
  const sides = Array.from(
    { length: MAX_PLAY_SIDE - MIN_SIDE + 1 },
    (_, index) => MIN_SIDE + index,
  );
  return sides
    .flatMap((width) => sides.map((height) => ({ width, height })))
    .filter(({ width, height }) => width * height >= minCells)
    .sort((a, b) => Number(b.width === b.height) - Number(a.width === a.height))
    .map(({ width, height }) => `${width}x${height}`);
}
