import { type Board, cellCount, type Shape } from './board.js';
import type { Move } from './moves.js';

/** One of a rectangle's eight turns and mirrorings: the flips, and then the transposition. */
export interface Symmetry {
  readonly flipRows: boolean;
  readonly flipColumns: boolean;
  readonly transpose: boolean;
}

/** The identity comes first. */
export function allSymmetries(): Symmetry[] {
  return Array.from({ length: 8 }, (_, bits) => ({
    flipRows: (bits & 1) !== 0,
    flipColumns: (bits & 2) !== 0,
    transpose: (bits & 4) !== 0,
  }));
}

export function invertSymmetry(symmetry: Symmetry): Symmetry {
  const { flipRows, flipColumns, transpose } = symmetry;
  return transpose ? { flipRows: flipColumns, flipColumns: flipRows, transpose } : symmetry;
}

export function transformShape({ width, height }: Shape, { transpose }: Symmetry): Shape {
  return transpose ? { width: height, height: width } : { width, height };
}

export function transformCell({ width, height }: Shape, cell: number, symmetry: Symmetry): number {
  const row = symmetry.flipRows ? height - 1 - Math.floor(cell / width) : Math.floor(cell / width);
  const column = symmetry.flipColumns ? width - 1 - (cell % width) : cell % width;
  return symmetry.transpose ? column * height + row : row * width + column;
}

/** Moves the tiles and keeps their numbers. */
export function transformBoard(board: Board, symmetry: Symmetry): Board {
  const cells = new Array<number>(cellCount(board));
  for (const [cell, tile] of board.cells.entries()) {
    cells[transformCell(board, cell, symmetry)] = tile;
  }
  return { ...transformShape(board, symmetry), cells };
}

const ROWS_FLIPPED = { U: 'D', D: 'U', L: 'L', R: 'R' } as const;
const COLUMNS_FLIPPED = { U: 'U', D: 'D', L: 'R', R: 'L' } as const;
const TRANSPOSED = { U: 'L', D: 'R', L: 'U', R: 'D' } as const;

export function transformMoves(moves: readonly Move[], symmetry: Symmetry): Move[] {
  return moves
    .map((move) => (symmetry.flipRows ? ROWS_FLIPPED[move] : move))
    .map((move) => (symmetry.flipColumns ? COLUMNS_FLIPPED[move] : move))
    .map((move) => (symmetry.transpose ? TRANSPOSED[move] : move));
}
