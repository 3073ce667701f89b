import { expect, test } from 'vitest';
import { slidewise } from '../support/cli.js';

// Boards on which other programs failed, as they were written in public bug reports.

async function solve(board, ...options) {
  const { records } = await slidewise(['solve', board, '--json', ...options]);
  return records()[0];
}

test.each([
  ['763508241', 'spiral', 24],
  ['4 8 x 3 7 5 6 2 1', 'ordered', 26],
  ['1,0,2;3,4,5;6,7,8', 'blank-first', 1],
  ['1 8 7/4 3 2/6 5 0', 'spiral', 24],
  ['812043765', 'spiral', 5],
  ['(2,4,3,1,5,6,7,8,0)', 'ordered', 8],
])('%s to %s takes %i moves', async (board, goal, length) => {
  expect(await solve(board, '--goal', goal)).toMatchObject({ length, optimal: true });
});

test.each([
  ['1 8 7/4 3 2/6 5 0', 'blank-first', 15],
  ['812043765', 'ordered', 11],
  ['[[1,2,3,7],[12,8,15,4],[13,10,11,5],[9,6,14,0]]', 'ordered', 33],
])('%s cannot reach %s, for its %i inversions', async (board, goal, inversions) => {
  expect(await solve(board, '--goal', goal)).toMatchObject({
    status: 'unsolvable',
    nodes: 0,
    explanation: expect.stringContaining(`${inversions} inversions`),
  });
});

test.each(['ULULDRRD', 'LUULDRDR'])('%s is one of two shortest solutions', async (moves) => {
  const { records } = await slidewise(['check', '(2,4,3,1,5,6,7,8,0)', moves, '--json']);
  expect(records()[0]).toMatchObject({ status: 'solves', optimal: true });
});
