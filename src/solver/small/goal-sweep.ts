import { type Board, blankCell } from '../../puzzle/board.js';
import { isSmall, MAX_SMALL_CELLS, StateSpace } from './state-space.js';
import { Sweep } from './sweep.js';

/** The search outwards from a goal, which every puzzle with that goal shares. */
class GoalSweep extends Sweep {
  /** Boards searched from the other end so far: what a bigger sweep could have saved. */
  demand = 0;
}

/** Bounded by the eleven standard goals that exist: 30 MB once all are fully swept. */
const sweeps = new Map<string, GoalSweep>();

/** For a goal in standard form. */
export function goalSweep(goal: Board): GoalSweep {
  if (!isSmall(goal)) throw new RangeError(`A sweep covers at most ${MAX_SMALL_CELLS} cells`);
  const key = `${goal.width}x${goal.height}@${blankCell(goal)}`;
  let sweep = sweeps.get(key);
  if (!sweep) {
    const space = new StateSpace(goal);
    sweep = new GoalSweep(space, space.rankOf(goal));
    sweeps.set(key, sweep);
  }
  return sweep;
}

export function forgetGoalSweeps(): void {
  sweeps.clear();
}
