import { expect, test } from 'vitest';
import { slidewise } from '../support/cli.js';

async function check(args, options = {}) {
  const { code, records } = await slidewise(['check', ...args, '--json'], options);
  return { code, ...records()[0] };
}

test.each([
  [['283104765', 'ULDR'], { code: 0, status: 'solves', optimal: true, shortcuts: [] }],
  [['283104765', '8', '2', '1', '8'], { code: 0, notation: 'numbers', moves: 'ULDR' }],
  [['125340678', 'DR2'], { code: 0, notation: 'tile', goal: [0, 1, 2, 3, 4, 5, 6, 7, 8] }],
  [['125340678', 'ULL', '-g', 'ordered'], { code: 1, status: 'unfinished', rest: { length: 22 } }],
  [['283104765', 'D', '-n', 'tile'], { code: 1, moves: 'U', rest: { moves: 'LDR' } }],
  [['283104765', 'ULLD'], { code: 1, status: 'illegal', position: 3, moves: 'UL' }],
  [['283104765', 'ULDR', '-g', 'ordered'], { code: 1, status: 'unsolvable' }],
  [['1 2 3 4/5 6 7 8/9 10 11 12/13 15 0 14', 'R'], { code: 1, status: 'unsolvable' }],
  [['283104765', 'sideways'], { code: 2, status: 'invalid', reason: 'strayMove' }],
  [['283104765'], { code: 2, reason: 'noMoves' }],
  [
    ['283104765', 'ULRLDR'],
    {
      code: 0,
      length: 6,
      optimal: false,
      best: { moves: 'ULDR', optimal: true },
      shortcuts: [{ first: 2, last: 3, replacement: '' }],
    },
  ],
])('check %j', async (args, expected) => {
  expect(await check(args)).toMatchObject(expected);
});

test('the board or the moves may come from standard input', async () => {
  expect(await check(['283104765', '-'], { input: 'up\nleft\ndown\nright\n' })).toMatchObject({
    code: 0,
  });
  expect(await check(['--file', '-', 'U', 'LDR'], { input: '283104765' })).toMatchObject({
    code: 0,
  });
});

test('a 4×4 that reaches the spiral is told so, with no word of the 3×3’s rule', async () => {
  const { code, out, err } = await slidewise([
    'check',
    '1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7',
    'L',
  ]);
  expect([code, err]).toEqual([0, '']);
  expect(out).toContain('it reaches the spiral goal');
});

test('stretches are quoted in the notation that was used', async () => {
  const { out } = await slidewise(['check', '283104765', '8 2 1 8 6 6']);
  expect(out).toContain('6 moves, 2 more than the shortest');
  expect(out).toContain('Moves 5–6: `6 6` ends where it began');
  expect(out).toContain('the tiles to slide: 8 2 1 8');
});
