import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/platform/random.js';
import { createBoard } from '../../src/puzzle/board.js';
import { defaultGoal, goalNameOf, namedGoal, reachableGoalNames } from '../../src/puzzle/goals.js';
import { applyMoves, cancelUndos, movesToSlide, replay, solves } from '../../src/puzzle/moves.js';
import { isSolvable, parityOf, solvableSwap } from '../../src/puzzle/parity.js';
import { randomBoard } from '../../src/puzzle/scramble.js';
import {
  allSymmetries,
  invertSymmetry,
  transformBoard,
  transformMoves,
} from '../../src/puzzle/symmetry.js';
import { board } from '../support/boards.js';
import { naiveDistances } from '../support/naive-search.js';

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      );

describe('boards and moves', () => {
  it.each([[[1, 1, 2, 0]], [[1, 2, 4, 0]], [[1, 2, 3, 4, 0]], [[1, 0]]])(
    'refuses cells %j',
    (cells) => {
      expect(() => createBoard(2, cells)).toThrow();
    },
  );

  it('moves the blank in the named direction', () => {
    const puzzle = { start: board('283104765'), goal: board('123804765') };
    expect(replay(puzzle.start, [...'ULDR']).map((step) => step.tile)).toEqual([8, 2, 1, 8]);
    expect(solves(puzzle, [...'ULDR'])).toBe(true);
    expect(solves(puzzle, [...'DRUL'])).toBe(false);
  });

  it('never wraps round an edge', () => {
    expect(replay(board('123056784'), ['L'])).toEqual([]);
    expect(() => applyMoves(board('120345678'), ['R'])).toThrow('Move 1');
  });

  it('slides a whole run, and only along a line', () => {
    expect([7, 3, 5, 0].map((tile) => movesToSlide(board('123456780'), tile).join(''))).toEqual([
      'LL',
      'UU',
      '',
      '',
    ]);
  });

  it('cancels nested undos', () => {
    expect(cancelUndos([...'ULRDL']).join('')).toBe('L');
  });
});

describe('goals', () => {
  it.each([
    ['spiral', board('123804765')],
    ['spiral', board('1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7')],
    ['spiral', board('120354', 2)],
    ['ordered', board('123450', 3)],
    ['blank-first', board('012345678')],
  ])('draws %s', (name, expected) => {
    expect(namedGoal(name, expected)).toEqual(expected);
  });

  it('sends a 3×3 to the classic goal that it can reach', () => {
    expect(goalNameOf(defaultGoal(board('283104765')))).toBe('spiral');
    expect(goalNameOf(defaultGoal(board('867254301')))).toBe('ordered');
    expect(goalNameOf(defaultGoal(board('2130')))).toBe('ordered');
    expect(reachableGoalNames(board('125340678'))).toEqual(['ordered', 'blank-first']);
  });
});

describe('parity', () => {
  it.each([board('1230'), board('123450', 3), board('305142', 2), board('504132', 3)])(
    'agrees with a full search for goal $cells',
    (goal) => {
      const reachable = naiveDistances(goal);
      for (const cells of permutations([...goal.cells])) {
        const start = createBoard(goal.width, cells);
        expect(isSolvable({ start, goal })).toBe(reachable.has(cells.join()));
        if (!reachable.has(cells.join())) {
          expect(reachable.has(solvableSwap({ start, goal }).board.cells.join())).toBe(true);
        }
      }
    },
  );

  it.each([
    ['187432650', '012345678', 15],
    ['812043765', '123456780', 11],
  ])('counts the inversions of %s', (start, goal, count) => {
    const parity = parityOf({ start: board(start), goal: board(goal) });
    expect([parity.inversions.length, parity.solvable]).toEqual([count, false]);
  });

  it('offers to swap the two tiles that are crossed', () => {
    expect(solvableSwap({ start: board('213456780'), goal: board('123456780') }).tiles).toEqual([
      2, 1,
    ]);
  });
});

describe('random boards', () => {
  it('are uniform over the solvable, unsolved 2×3 boards', () => {
    const goal = board('123450', 3);
    const random = seededRandom(1);
    const counts = new Map([...naiveDistances(goal).keys()].slice(1).map((key) => [key, 0]));
    const expected = 100;
    for (let draw = 0; draw < 359 * expected; draw++) {
      const key = randomBoard(goal, random).cells.join();
      counts.set(key, counts.get(key) + 1);
    }
    expect(counts.size).toBe(359);
    const chiSquare = [...counts.values()].reduce(
      (sum, n) => sum + (n - expected) ** 2 / expected,
      0,
    );
    // The 99.9th percentile for 358 degrees of freedom.
    expect(chiSquare).toBeLessThan(446);
  });
});

describe('symmetries', () => {
  it.each(allSymmetries())('carry a solution over: %j', (symmetry) => {
    const start = board('412503', 3);
    const moves = [...'LURRD'];
    const turned = transformBoard(start, symmetry);
    expect(applyMoves(turned, transformMoves(moves, symmetry))).toEqual(
      transformBoard(board('123450', 3), symmetry),
    );
    expect(transformBoard(turned, invertSymmetry(symmetry))).toEqual(start);
  });
});
