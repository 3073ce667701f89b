import { describe, expect, it } from 'vitest';
import { linearConflict } from '../../src/solver/heuristics/linear-conflict.js';
import { manhattan } from '../../src/solver/heuristics/manhattan.js';
import { misplaced } from '../../src/solver/heuristics/misplaced.js';
import { board } from '../support/boards.js';
import { naiveDistances } from '../support/naive-search.js';

const estimates = (start, goal) =>
  [misplaced, manhattan, linearConflict].map((each) => each(board(goal))(board(start).cells));

describe('heuristics', () => {
  it('do not count the blank', () => {
    expect(estimates('102345678', '012345678')).toEqual([1, 1, 1]);
  });

  it('charge a conflict for each tile that steps aside, not for each pair', () => {
    expect(estimates('312456780', '123456780')).toEqual([3, 4, 6]);
    expect(estimates('321456780', '123456780')).toEqual([2, 4, 8]);
    expect(estimates('723156480', '123456780')).toEqual([3, 4, 6]);
  });

  it.each([board('123804765'), board('35710246', 4), board('12345670', 2)])(
    'rise in strength and never pass the true distance to $cells',
    (goal) => {
      const ladder = [misplaced, manhattan, linearConflict].map((each) => each(goal));
      const faults = [...naiveDistances(goal)].filter(([key, distance]) => {
        const cells = key.split(',').map(Number);
        const [weak, middle, strong] = ladder.map((estimate) => estimate(cells));
        return !(weak <= middle && middle <= strong && strong <= distance);
      });
      expect(faults).toEqual([]);
    },
  );
});
