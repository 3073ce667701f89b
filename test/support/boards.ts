import { createBoard } from '../../src/puzzle/board.js';

/** A board from packed digits or spaced numbers; square unless a width is given. */
export function board(text, width = undefined) {
  const cells = (text.includes(' ') ? text.trim().split(/\s+/) : [...text]).map(Number);
  return createBoard(width ?? Math.sqrt(cells.length), cells);
}
