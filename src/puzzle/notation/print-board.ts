import { BLANK, type Board, rowsOf } from '../board.js';

/** One line that reads back as the same board: `283104765` for a 3×3, otherwise `4 1 2/5 0 3`. */
export function printBoard(board: Board): string {
  if (board.width === 3 && board.height === 3) return board.cells.join('');
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** Aligned rows for a monospace font, with `_` for the blank. */
export function printGrid(board: Board): string {
  const digits = String(board.cells.length - 1).length;
  const printCell = (tile: number) => (tile === BLANK ? '_' : String(tile)).padStart(digits);
  return rowsOf(board)
    .map((row) => row.map(printCell).join(' '))
    .join('\n');
}
