import { type Board, blankCell, cellCount } from '../../puzzle/board.js';
import { isSmall, MAX_SMALL_CELLS, StateSpace } from './state-space.js';
import { Sweep } from './sweep.js';

/** The search outwards from a goal, which every puzzle with that goal shares. */
class GoalSweep extends Sweep {
  /** Boards searched from the other end so far: what a bigger sweep could have saved. */
  demand = 0;
}

const sweeps = new Map<string, WeakRef<GoalSweep>>();
/** Saves them from collection: all the smaller ones, 3 MB, and the latest 2×5, which takes 9 MB. */
const kept = new Map<string, GoalSweep>();

/** For a goal in standard form. */
export function goalSweep(goal: Board): GoalSweep {
  if (!isSmall(goal)) throw new RangeError(`A sweep covers at most ${MAX_SMALL_CELLS} cells`);
  const key = `${goal.width}x${goal.height}@${blankCell(goal)}`;
  let sweep = sweeps.get(key)?.deref();
  if (!sweep) {
    const space = new StateSpace(goal);
    sweep = new GoalSweep(space, space.rankOf(goal));
    sweeps.set(key, new WeakRef(sweep));
  }
  kept.set(cellCount(goal) === MAX_SMALL_CELLS ? 'largest' : key, sweep);
  return sweep;
}

export function forgetGoalSweeps(): void {
  sweeps.clear();
  kept.clear();
}
