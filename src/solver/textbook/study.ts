import { z } from 'zod';
import { puzzleSchema } from '../../puzzle/board.js';
import { isSolvable } from '../../puzzle/parity.js';
import { studyOptionsSchema } from './options.js';

/** A puzzle and the rules to search it by. Every count, trace and tree follows from these alone. */
export const studySchema = z.object({
  puzzle: puzzleSchema.refine(isSolvable, 'Only a solvable puzzle is searched'),
  options: studyOptionsSchema,
});
export type Study = z.infer<typeof studySchema>;
