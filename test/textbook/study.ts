import { defaultGoal } from '../../src/puzzle/goals.js';
import { Deadline } from '../../src/solver/deadline.js';
import { studyOptions } from '../../src/solver/textbook/options.js';
import { board } from '../support/boards.js';

export const NO_DEADLINE = Deadline.after(Number.POSITIVE_INFINITY);

export function studyOf(text, chosen = {}, goal = undefined) {
  const start = board(text);
  const puzzle = { start, goal: goal ? board(goal) : defaultGoal(start) };
  return { puzzle, options: studyOptions(start, chosen) };
}
