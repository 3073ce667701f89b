import { MAX_SIDE, MIN_SIDE, type Shape, swapCells } from '../puzzle/board.js';
import { namedGoal } from '../puzzle/goals.js';
import { tablesFor } from './solve.js';
import { distinctSpecs, type TableSet, type TableSpec } from './tables/table.js';

/** The tables of a set for every goal: on one shape, or else on all. */
export function everyTable(set: TableSet, shape?: Shape): TableSpec[] {
  const specs = (shape ? [shape] : everyShape()).flatMap((each) => {
    // Goals differ only in where the blank is, once their tiles are renumbered.
    const first = namedGoal('blank-first', each);
    const goals = first.cells.map((_, cell) => swapCells(first, 0, cell));
    return goals.flatMap((goal) => tablesFor({ start: goal, goal }, set));
  });
  return distinctSpecs(specs);
}

/** The squares come first, being the most played. A shape shares its tables with its transpose. */
function everyShape(): Shape[] {
  const sides = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
  return sides
    .flatMap((width) => sides.filter((side) => side >= width).map((height) => ({ width, height })))
    .sort((a, b) => a.height - a.width - (b.height - b.width));
}
