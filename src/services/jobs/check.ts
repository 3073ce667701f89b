import type { Job } from '../../platform/pool/job.js';
import {
  type Entry,
  entrySchema,
  type Judgement,
  judgementSchema,
} from '../../solver/analysis/check.js';

export const checkJob: Job<Entry, Judgement> = {
  name: 'check',
  input: entrySchema,
  output: judgementSchema,
};
