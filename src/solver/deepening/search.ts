import { blankCell, cellCount, type Puzzle } from '../../puzzle/board.js';
import { MOVES, type Move } from '../../puzzle/moves.js';
import type { Deadline } from '../deadline.js';
import { MAX_CELLS, neighbourTable, OFF_BOARD } from '../optimal/grid.js';
import type { Search } from '../search.js';
import { ConflictTracker } from './conflict-tracker.js';
import { pinwheelSpecs, pinwheelTracker } from './pinwheel.js';
import type { Tracker } from './tracker.js';

const NODES_BETWEEN_CLOCK_READINGS = 1024;

/** IDA* for boards of over 16 cells. It solves short scrambles, and raises the bound of the rest. */
export const deepeningSearch: Search = {
  suits: ({ goal }) => cellCount(goal) > MAX_CELLS,
  tablesFor: ({ goal }) => pinwheelSpecs(goal),
  lowerBound: (puzzle, tables) => pinwheelTracker(puzzle, tables)?.estimate ?? 0,

  run(puzzle, progress, { deadline, tables }) {
    const tracker = pinwheelTracker(puzzle, tables) ?? new ConflictTracker(puzzle);
    const descent = new Descent(puzzle, tracker, deadline);
    // An estimate has the parity of the true distance, so the bounds go up in twos.
    let bound = tracker.estimate;
    while (bound < progress.lowerBound) bound += 2;
    for (progress.proveAtLeast(bound); !progress.proven && !deadline.passed; bound += 2) {
      const moves = descent.within(bound);
      if (moves) progress.offer(moves, 'deepening');
      else if (!descent.interrupted) progress.proveAtLeast(bound + 2);
    }
    progress.nodes += descent.nodes;
  },
};

/** A depth-first search of every path that the tracker cannot rule out. */
class Descent {
  nodes = 0;
  interrupted = false;
  readonly #cells: Uint8Array;
  readonly #neighbours: Int8Array;
  readonly #movesFromGoal: Move[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly tracker: Tracker,
    private readonly deadline: Deadline,
  ) {
    this.#cells = Uint8Array.from(puzzle.start.cells);
    this.#neighbours = neighbourTable(puzzle.start);
  }

  within(bound: number): Move[] | undefined {
    const found =
      this.tracker.estimate === 0 || this.#descend(blankCell(this.puzzle.start), OFF_BOARD, bound);
    return found ? this.#movesFromGoal.toReversed() : undefined;
  }

  #descend(blank: number, previous: number, movesLeft: number): boolean {
    const cells = this.#cells;
    for (let direction = 0; direction < 4 && !this.interrupted; direction++) {
      const target = this.#neighbours[blank * 4 + direction];
      if (target === OFF_BOARD || target === previous) continue;
      if (++this.nodes % NODES_BETWEEN_CLOCK_READINGS === 0) {
        this.interrupted = this.deadline.passed;
      }
      const tile = cells[target];
      const estimate = this.tracker.slide(tile, target, blank);
      if (estimate < movesLeft) {
        cells[blank] = tile;
        if (estimate === 0 || this.#descend(target, blank, movesLeft - 1)) {
          this.#movesFromGoal.push(MOVES[direction]);
          return true;
        }
        cells[target] = tile;
      }
      this.tracker.undo(tile, target, blank);
    }
    return false;
  }
}
