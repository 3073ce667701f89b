import { type Board, blankCell, cellCount, type Puzzle } from '../../puzzle/board.js';
import { applyMoves, cancelUndos, type Move } from '../../puzzle/moves.js';
import {
  allSymmetries,
  invertSymmetry,
  transformBoard,
  transformMoves,
} from '../../puzzle/symmetry.js';
import type { Search } from '../search.js';
import { shortestSolutions } from '../small/shortest-solutions.js';
import { placeTopRow } from './top-row.js';

/** What is left at this size is solved exactly, in no time. */
const CORE_CELLS = 6;

/** The way people solve: a row or a column at a time. Long, but certain, and done in milliseconds. */
export const reductionSearch: Search = {
  suits: () => true,
  tablesFor: () => [],
  // It does not watch the deadline, so that even the shortest time limit gets an answer.
  run(puzzle, progress) {
    const moves = cancelUndos(reduce(puzzle));
    progress.nodes += moves.length;
    progress.offer(moves, 'reduction');
  },
};

function reduce(puzzle: Puzzle): Move[] {
  if (cellCount(puzzle.goal) <= CORE_CELLS) return shortestSolutions(puzzle).moves;
  // Turn the board so that its top row is a short side, and the one farther from the blank's home.
  const [{ symmetry, goal }] = allSymmetries()
    .filter(({ flipRows, flipColumns }) => flipRows === flipColumns)
    .map((symmetry) => ({ symmetry, goal: transformBoard(puzzle.goal, symmetry) }))
    .filter(({ goal }) => goal.width <= goal.height)
    .sort((a, b) => blankCell(b.goal) - blankCell(a.goal));
  const start = transformBoard(puzzle.start, symmetry);
  const row = placeTopRow({ start, goal });
  const rest = reduce(belowTopRow({ start: applyMoves(start, row), goal }));
  return transformMoves([...row, ...rest], invertSymmetry(symmetry));
}

function belowTopRow({ start, goal }: Puzzle): Puzzle {
  const tiles = goal.cells.slice(goal.width).sort((a, b) => a - b);
  const crop = ({ width, height, cells }: Board): Board => ({
    width,
    height: height - 1,
    cells: cells.slice(width).map((tile) => tiles.indexOf(tile)),
  });
  return { start: crop(start), goal: crop(goal) };
}
