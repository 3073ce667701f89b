import { Refusal } from '../../platform/refusal.js';
import { MAX_SIDE, MIN_SIDE, type Shape } from '../board.js';
import { plainText } from './plain-text.js';

/** `4`, `4x4` or `3×2`, width first. */
export function readShape(text: string, maxSide = MAX_SIDE): Shape {
  const match = /^(\d+)(?:\s*(?:[x×*,乘 ]|by)\s*(\d+))?$/.exec(plainText(text.slice(0, 40)).trim());
  const width = Number(match?.[1]);
  const height = Number(match?.[2] ?? width);
  if ([width, height].every((side) => side >= MIN_SIDE && side <= maxSide)) {
    return { width, height };
  }
  throw new Refusal({ reason: 'badShape', min: MIN_SIDE, max: maxSide });
}
