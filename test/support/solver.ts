import { applyMoves, legalMoves, OPPOSITE } from '../../src/puzzle/moves.js';
import { Deadline } from '../../src/solver/deadline.js';

/** A deadline that passes after it has been asked so many times, however busy the machine is. */
export function deadlineAfterChecks(checks) {
  let asked = 0;
  return Deadline.after(1e9, () => ++asked > checks);
}

/** A board `length` random moves from the goal, none of which takes the last one back. */
export function walkFrom(goal, length, random) {
  const walk = [];
  while (walk.length < length) {
    const moves = legalMoves(applyMoves(goal, walk)).filter(
      (move) => move !== OPPOSITE[walk.at(-1)],
    );
    walk.push(moves[random(moves.length)]);
  }
  return applyMoves(goal, walk);
}
