import { puzzle } from './puzzle.js';
import { workRefusals } from './work.js';

export const en = {
  puzzle,
  refusal: {
    ...workRefusals,
  },
} as const;
