import { expect, it } from 'vitest';
import { readStep } from '../../src/puzzle/notation/read-step.js';

it.each([
  ['12', 12],
  [' #12.', 12],
  ['step 12', 12],
  ['第１２步', 12],
  ['1,200', 1200],
])('reads step %s', (text, step) => {
  expect(readStep(text, 1200)).toBe(step);
});

it.each(['', '0', '-3', '1201', '1.5', '3 4', 'last'])('refuses step "%s"', (text) => {
  expect(() => readStep(text, 1200)).toThrow('badStep');
});
