import type { Shape } from './board.js';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

export const DIFFICULTIES = [...GRADES, 'random'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A range of shortest distances, both ends included. */
export interface Band {
  readonly min: number;
  /** Infinite for `expert`. */
  readonly max: number;
}

/** Where each grade begins, by the shorter side and the longer. `hard` ends near a random board. */
const GRADE_STARTS = new Map<string, readonly number[]>([
  ['2x2', [2, 4, 5, 6]],
  ['2x3', [4, 8, 13, 17]],
  ['2x4', [5, 11, 19, 27]],
  ['2x5', [7, 15, 27, 40]],
  ['3x3', [7, 12, 19, 25]],
  ['3x4', [8, 16, 26, 36]],
  ['3x5', [10, 20, 35, 51]],
  ['4x4', [10, 20, 35, 51]],
  ['4x5', [10, 22, 41, 66]],
  ['5x5', [12, 25, 46, 81]],
]);

/** Undefined for a shape too large to play, which has no grades. */
export function bandOf({ width, height }: Shape, grade: Grade): Band | undefined {
  const starts = GRADE_STARTS.get(`${Math.min(width, height)}x${Math.max(width, height)}`);
  if (!starts) return undefined;
  const index = GRADES.indexOf(grade);
  return { min: starts[index], max: (starts.at(index + 1) ?? Number.POSITIVE_INFINITY) - 1 };
}
