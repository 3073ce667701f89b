import { expect, test } from 'vitest';
import { bandOf } from '../../src/puzzle/difficulty.js';
import { board } from '../support/boards.js';
import { slidewise } from '../support/cli.js';
import { naiveDistances } from '../support/naive-search.js';

const scramble = (line) => slidewise(['scramble', ...line.split(' ')]);

test('a seed deals the same boards again, with or without --json', async () => {
  const { out } = await scramble('--seed 7 --count 5');
  expect(new Set(out.split('\n')).size).toBe(5);
  const { records } = await scramble('--seed 7 --count 5 --json');
  expect(records().map((record) => record.board.join(''))).toEqual(out.split('\n'));
  expect((await scramble('--seed 8 --count 5')).out).not.toBe(out);
});

test('a difficulty is a band of true distance', async () => {
  const goal = board('012345', 3);
  const distances = naiveDistances(goal);
  const { min, max } = bandOf(goal, 'hard');
  const { records } = await scramble('-s 3x2 -d hard -g blank-first --count 20 --seed 1 --json');
  expect(records()).toHaveLength(20);
  for (const record of records()) {
    expect(record.length).toBe(distances.get(record.board.join()));
    expect(record.length).toBeGreaterThanOrEqual(min);
    expect(record.length).toBeLessThanOrEqual(max);
  }
});

test.each([
  ['-g spiral', '123804765'],
  ['-g blank-first', '012345678'],
  ['-g 54/32/10', '543210'],
])('its lines go into solve --batch with their goal: %s', async (options, goal) => {
  const { out: input } = await scramble(`${options} --count 3`);
  const { records } = await slidewise(['solve', '--batch'], { input });
  expect(records().map((record) => [record.status, record.goal.join('')])).toEqual(
    new Array(3).fill(['solved', goal]),
  );
});

test.each([
  ['-s 11', /from 2 to 10/],
  ['-s 6 -d easy', /up to 5×5/],
  ['--count 0', /--count takes/],
  ['--seed 1.5', /--seed takes/],
  ['-s 4 -g 123804765', /another shape/],
])('%s is refused', async (line, message) => {
  expect(await scramble(line)).toMatchObject({ code: 2, err: expect.stringMatching(message) });
});
