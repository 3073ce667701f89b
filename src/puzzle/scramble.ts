import type { Random } from '../platform/random.js';
import { type Board, sameBoard, swapCells } from './board.js';
import { isSolvable } from './parity.js';

/** Uniform over the boards that can reach `goal`, the goal itself excepted. */
export function randomBoard(goal: Board, random: Random): Board {
  for (;;) {
    const shuffled = shuffle(goal, random);
    // Swapping two fixed tiles pairs each unsolvable board with one solvable one: no bias.
    const start = isSolvable({ start: shuffled, goal })
      ? shuffled
      : swapCells(shuffled, shuffled.cells.indexOf(1), shuffled.cells.indexOf(2));
    if (!sameBoard(start, goal)) return start;
  }
}

function shuffle(board: Board, random: Random): Board {
  const cells = [...board.cells];
  for (let last = cells.length - 1; last > 0; last--) {
    const picked = random(last + 1);
    [cells[last], cells[picked]] = [cells[picked], cells[last]];
  }
  return { width: board.width, height: board.height, cells };
}
