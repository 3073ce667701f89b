import { Refusal } from '../../platform/refusal.js';
import { createBoard, type Puzzle } from '../board.js';
import { defaultGoal, namedGoal } from '../goals.js';
import { readBoardWithGoal } from './goal-in-text.js';
import { shapeBoard } from './read-board.js';
import { readGoalName, readGoalTiles, shapeGoal } from './read-goal.js';

export interface PuzzleText {
  readonly board: string;
  /** A name or a board. Absent or empty, it is the one in the board's text, or else inferred. */
  readonly goal?: string;
  readonly columns?: number;
}

export interface ReadPuzzle extends Puzzle {
  readonly goalInferred: boolean;
}

/** Throws a `Refusal` that names the cause. Parity is not checked: the goal may be unreachable. */
export function readPuzzle({ board, goal: given, columns }: PuzzleText): ReadPuzzle {
  const { layout, goal: written } = readBoardWithGoal(board);
  const goal = given?.trim() ? given : written;
  if (goal === undefined) {
    const start = shapeBoard(layout, columns);
    return layout.goalTiles
      ? { start, goal: createBoard(start.width, layout.goalTiles), goalInferred: false }
      : { start, goal: defaultGoal(start), goalInferred: true };
  }
  const name = readGoalName(goal);
  if (name) {
    const start = shapeBoard(layout, columns);
    return { start, goal: namedGoal(name, start), goalInferred: false };
  }
  const goalLayout = readGoalTiles(goal);
  const [cells, goalCells] = [layout.tiles.length, goalLayout.tiles.length];
  if (cells !== goalCells) throw new Refusal({ reason: 'goalCellCount', cells, goalCells });
  const start = shapeBoard(
    { ...layout, groupWidth: layout.groupWidth ?? goalLayout.groupWidth },
    columns ?? layout.width ?? goalLayout.width,
  );
  return { start, goal: shapeGoal(goalLayout, start), goalInferred: false };
}
