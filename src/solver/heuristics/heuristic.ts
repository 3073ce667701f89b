import type { Board } from '../../puzzle/board.js';

/** Never more than the moves that these cells need to reach one goal. */
export type Estimate = (cells: ArrayLike<number>) => number;

export type Heuristic = (goal: Board) => Estimate;
