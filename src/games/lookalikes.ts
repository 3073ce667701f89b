import {
  BLANK,
  type Board,
  blankCell,
  cellCount,
  cellsByTile,
  type Puzzle,
  type Shape,
} from '../puzzle/board.js';
import { namedGoal } from '../puzzle/goals.js';
import { MOVES, type Move, neighbour, tryMove } from '../puzzle/moves.js';
import { allSymmetries, transformBoard } from '../puzzle/symmetry.js';

/** A solution to a board this near a ranked one gives that one away. */
const NEAR_MOVES = 3;
/** Every game ends among the same few positions, and anyone can finish from them. */
const EXEMPT_MOVES = 6;

/** Boards of one shape, as `boardKey` writes them, whose goal is `ordered` as in every ranked round. */
export interface Lookalikes extends Shape {
  /** The very puzzle asked about, in some disguise. */
  readonly exact: Set<string>;
  /** Those, and all within 3 moves. */
  readonly near: Set<string>;
}

/** The form in which a round's start is stored. */
export function boardKey(cells: readonly number[]): string {
  return cells.join(' ');
}

/**
 * The ranked boards that an answer to these puzzles would give away. A disguise relabels the
 * tiles, turns or mirrors the board, or swaps start and goal. The 3 moves may be spent at either
 * end, since moving the goal's blank one step hides no more than moving the start's.
 */
export function lookalikesOf(puzzles: readonly Puzzle[]): Lookalikes[] {
  const byWidth = new Map<number, Lookalikes & { exempt: Map<string, unknown> }>();
  for (const { start, goal } of puzzles) {
    if (boardsWithin(goal, EXEMPT_MOVES).has(boardKey(start.cells))) continue;
    for (const { board, moves } of [
      ...towardsOrdered(start, goal),
      ...towardsOrdered(goal, start),
    ]) {
      const { width, height } = board;
      const found = byWidth.get(width) ?? {
        width,
        height,
        exact: new Set(),
        near: new Set(),
        exempt: boardsWithin(namedGoal('ordered', board), EXEMPT_MOVES),
      };
      byWidth.set(width, found);
      for (const [key, nearby] of boardsWithin(board, NEAR_MOVES - moves)) {
        if (found.exempt.has(key)) continue;
        found.near.add(key);
        if (moves + nearby.moves === 0) found.exact.add(key);
      }
    }
  }
  return [...byWidth.values()];
}

/** Whether the start, or any position that these runs of moves reach from it, is a lookalike. */
export function passesThrough(
  start: Board,
  runs: readonly (readonly Move[])[],
  { width, height, near }: Lookalikes,
): boolean {
  if (start.width !== width || start.height !== height) return false;
  if (near.has(boardKey(start.cells))) return true;
  return runs.some((run) => {
    const cells = [...start.cells];
    let blank = blankCell(start);
    return run.some((move) => {
      const target = neighbour(start, blank, move) ?? blank;
      [cells[blank], cells[target], blank] = [cells[target], BLANK, target];
      return near.has(boardKey(cells));
    });
  });
}

interface Nearby {
  readonly board: Board;
  readonly moves: number;
}

/** `from`, in each disguise that turns `to`, or a board a few moves from it, into `ordered`. */
function towardsOrdered(from: Board, to: Board): Nearby[] {
  const lastCell = cellCount(to) - 1;
  return [...boardsWithin(to, NEAR_MOVES).values()].flatMap(({ board: goal, moves }) =>
    allSymmetries().flatMap((symmetry) => {
      const home = cellsByTile(transformBoard(goal, symmetry));
      if (home[BLANK] !== lastCell) return [];
      const turned = transformBoard(from, symmetry);
      const cells = turned.cells.map((tile) => (tile === BLANK ? BLANK : home[tile] + 1));
      return [{ board: { ...turned, cells }, moves }];
    }),
  );
}

function boardsWithin(centre: Board, limit: number): Map<string, Nearby> {
  const found = new Map([[boardKey(centre.cells), { board: centre, moves: 0 }]]);
  for (const { board, moves } of found.values()) {
    if (moves === limit) break;
    for (const step of MOVES.flatMap((move) => tryMove(board, move) ?? [])) {
      const key = boardKey(step.board.cells);
      if (!found.has(key)) found.set(key, { board: step.board, moves: moves + 1 });
    }
  }
  return found;
}
