import { z } from 'zod';
import { movesSchema } from '../puzzle/moves.js';

const effort = {
  /** Proven: no solution is shorter. */
  lowerBound: z.int().nonnegative(),
  nodes: z.number().nonnegative(),
  ms: z.number().nonnegative(),
};

export const solutionSchema = z.object({
  status: z.literal('solved'),
  moves: movesSchema,
  optimal: z.boolean(),
  ...effort,
});
export type Solution = z.infer<typeof solutionSchema>;

export const solveResultSchema = z.discriminatedUnion('status', [
  solutionSchema,
  z.object({ status: z.literal('timeout'), ...effort }),
]);
export type SolveResult = z.infer<typeof solveResultSchema>;
