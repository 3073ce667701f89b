import { z } from 'zod';
import { cellCount, type Shape } from '../../puzzle/board.js';
import { MOVES } from '../../puzzle/moves.js';

export const GOAL_TESTS = ['expansion', 'generation'] as const;
export const DUPLICATE_RULES = ['closed', 'parent'] as const;
export const MAX_DEPTH_LIMIT = 999;

/** The choices on which courses differ. */
export const studyOptionsSchema = z.object({
  order: z
    .array(z.enum(MOVES))
    .length(MOVES.length)
    .refine((order) => new Set(order).size === MOVES.length)
    .readonly(),
  goalTest: z.enum(GOAL_TESTS),
  duplicates: z.enum(DUPLICATE_RULES),
  /** Binds depth-first search alone. */
  depthLimit: z.int().min(1).max(MAX_DEPTH_LIMIT),
  /** The most states that one search may expand. */
  budget: z.int().positive(),
});
export type StudyOptions = z.infer<typeof studyOptionsSchema>;

/** Enough to exhaust a 3×3, and less where each state costs more to estimate and to keep. */
function defaultBudget(shape: Shape): number {
  const cells = cellCount(shape);
  if (cells <= 10) return 200_000;
  return cells <= 25 ? 50_000 : 5_000;
}

export function studyOptions(shape: Shape, chosen: Partial<StudyOptions> = {}): StudyOptions {
  return {
    order: chosen.order ?? MOVES,
    goalTest: chosen.goalTest ?? 'expansion',
    duplicates: chosen.duplicates ?? 'closed',
    // The longest shortest solution on a 3×3.
    depthLimit: chosen.depthLimit ?? 31,
    budget: chosen.budget ?? defaultBudget(shape),
  };
}
