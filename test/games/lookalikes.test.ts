import { describe, expect, it } from 'vitest';
import { MAX_PLAY_SIDE, MIN_RANKED_CELLS } from '../../src/games/limits.js';
import { lookalikesOf, passesThrough } from '../../src/games/lookalikes.js';
import { playableSizes } from '../../src/games/sizes.js';
import { seededRandom } from '../../src/platform/random.js';
import { createBoard } from '../../src/puzzle/board.js';
import { bandOf } from '../../src/puzzle/difficulty.js';
import { namedGoal } from '../../src/puzzle/goals.js';
import { applyMoves } from '../../src/puzzle/moves.js';
import { readShape } from '../../src/puzzle/notation/read-shape.js';
import { randomBoard } from '../../src/puzzle/scramble.js';
import { allSymmetries, transformBoard } from '../../src/puzzle/symmetry.js';
import { board } from '../support/boards.js';
import { naiveDistances } from '../support/naive-search.js';

const ORDERED = board('123456780');
const HARDEST = board('867254301');
const givesAway = (asked, start, runs = []) =>
  lookalikesOf([asked]).some((boards) => passesThrough(start, runs, boards));
const boardsAround = (centre, limit) =>
  [...naiveDistances(centre, limit)].map(([key, distance]) => [
    createBoard(centre.width, key.split(',').map(Number)),
    distance,
  ]);

describe('a ranked board is recognised', () => {
  it.each(playableSizes(MIN_RANKED_CELLS))('even if it is the easiest %s', (size) => {
    const goal = namedGoal('ordered', readShape(size, MAX_PLAY_SIDE));
    const { min } = bandOf(goal, 'easy');
    const [start] = boardsAround(goal, min).at(-1);
    expect(givesAway({ start, goal }, start)).toBe(true);
  });

  it('with its tiles relabelled', () => {
    expect(givesAway({ start: board('758163402'), goal: board('214365870') }, HARDEST)).toBe(true);
  });

  it.each([
    [3, 3],
    [4, 3],
    [2, 5],
    [4, 4],
    [5, 5],
  ])('in every disguise at once, on %i×%i', (width, height) => {
    const random = seededRandom(width * 10 + height);
    const goal = namedGoal('ordered', { width, height });
    const start = randomBoard(goal, random);
    for (const symmetry of allSymmetries()) {
      const labels = [0, ...randomBoard(goal, random).cells.filter((tile) => tile !== 0)];
      const [from, to] = [start, goal].map((plain) =>
        transformBoard({ ...plain, cells: plain.cells.map((tile) => labels[tile]) }, symmetry),
      );
      expect(givesAway({ start: from, goal: to }, start)).toBe(true);
      expect(givesAway({ start: to, goal: from }, start)).toBe(true);
    }
    expect(givesAway({ start: randomBoard(goal, random), goal }, start)).toBe(false);
  });

  it('up to 3 moves from its start or its goal, and no further', () => {
    const goal = namedGoal('ordered', { width: 4, height: 4 });
    const start = randomBoard(goal, seededRandom(1));
    for (const [nearby, distance] of boardsAround(start, 4)) {
      expect(givesAway({ start: nearby, goal }, start)).toBe(distance <= 3);
    }
    for (const [nearby, distance] of boardsAround(goal, 4)) {
      expect(givesAway({ start, goal: nearby }, start)).toBe(distance <= 3);
    }
  });

  it('near a position reached, also before a restart', () => {
    const run = [...'UULDDRUULD'];
    const asked = { start: applyMoves(HARDEST, [...run.slice(0, 8), 'R']), goal: ORDERED };
    expect(givesAway(asked, HARDEST)).toBe(false);
    expect(givesAway(asked, HARDEST, [[], run])).toBe(true);
  });

  it('except within 6 moves of the goal', () => {
    for (const [start, distance] of boardsAround(ORDERED, 7)) {
      expect(givesAway({ start, goal: ORDERED }, start)).toBe(distance > 6);
    }
  });
});
