import { BLANK, cellDistance, cellsByTile } from '../../puzzle/board.js';
import type { Heuristic } from './heuristic.js';

/** The steps that the tiles would need if they could pass through each other. */
export const manhattan: Heuristic = (goal) => {
  const homes = cellsByTile(goal);
  return (cells) => {
    let steps = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== BLANK) steps += cellDistance(goal, cell, homes[cells[cell]]);
    }
    return steps;
  };
};
