import { z } from 'zod';
import { puzzleSchema, sameBoard } from '../../puzzle/board.js';
import { applyMoves, type Move, movesSchema } from '../../puzzle/moves.js';
import { solutionSchema, solveResultSchema } from '../result.js';
import type { SearchContext } from '../search.js';
import { solve } from '../solve.js';
import { findShortcuts, type Shortcut, shortcutSchema, takeShortcuts } from './shortcuts.js';

const SHORTCUT_SEARCH_MS = 400;

/** Legal moves on a solvable puzzle. */
export const entrySchema = z.object({ puzzle: puzzleSchema, moves: movesSchema });
export type Entry = z.infer<typeof entrySchema>;

export const judgementSchema = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('solves'),
    /** Never longer than the moves that were checked. */
    best: solutionSchema,
    /** Not empty whenever `best` is shorter. */
    shortcuts: z.array(shortcutSchema).readonly(),
  }),
  /** `rest` goes on from where the moves stop. */
  z.object({ status: z.literal('unfinished'), rest: solveResultSchema }),
]);
export type Judgement = z.infer<typeof judgementSchema>;

export function checkMoves({ puzzle, moves }: Entry, context: SearchContext): Judgement {
  const { start, goal } = puzzle;
  const end = applyMoves(start, moves);
  if (!sameBoard(end, goal)) {
    return { status: 'unfinished', rest: solve({ start: end, goal }, context) };
  }
  const { deadline } = context;
  const share = deadline.within(Math.min(SHORTCUT_SEARCH_MS, deadline.remainingMs / 2));
  const shortcuts = findShortcuts(start, moves, share);
  const best = solve(puzzle, context, { moves: takeShortcuts(moves, shortcuts), lowerBound: 0 });
  if (best.status !== 'solved') throw new Error('A known solution was lost');
  if (shortcuts.length === 0 && best.moves.length < moves.length) {
    shortcuts.push(whereTheyDiffer(moves, best.moves));
  }
  return { status: 'solves', best, shortcuts };
}

/** Two solutions of one puzzle pass through the same boards for as long as either end agrees. */
function whereTheyDiffer(moves: readonly Move[], shorter: readonly Move[]): Shortcut {
  let from = 0;
  while (from < shorter.length && shorter[from] === moves[from]) from++;
  let tail = 0;
  while (from + tail < shorter.length && shorter.at(-1 - tail) === moves.at(-1 - tail)) tail++;
  return { from, to: moves.length - tail, replacement: shorter.slice(from, shorter.length - tail) };
}
