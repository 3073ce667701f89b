import { notation, notationRefusals } from './notation.js';
import { parity } from './parity.js';
import { playRefusals } from './play.js';
import { puzzle } from './puzzle.js';
import { study } from './study.js';
import { workRefusals } from './work.js';

export const en = {
  notation,
  parity,
  puzzle,
  study,
  refusal: {
    ...notationRefusals,
    ...playRefusals,
    ...workRefusals,
  },
} as const;
