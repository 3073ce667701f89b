import { BLANK } from '../../puzzle/board.js';
import type { Heuristic } from './heuristic.js';

/** The tiles that are not at home. The blank is no tile: counting it would overestimate. */
export const misplaced: Heuristic = (goal) => (cells) => {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== BLANK && cells[cell] !== goal.cells[cell]) count++;
  }
  return count;
};
