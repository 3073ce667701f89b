import { describe, expect, it } from 'vitest';
import { namedGoal } from '../../src/puzzle/goals.js';
import { Deadline } from '../../src/solver/deadline.js';
import { Progress } from '../../src/solver/progress.js';
import { solve } from '../../src/solver/solve.js';
import { NO_TABLES } from '../../src/solver/tables/table.js';
import { board } from '../support/boards.js';

const context = () => ({ deadline: Deadline.after(50_000), tables: NO_TABLES });

describe('the record of which search found a solution', () => {
  it('changes only with a shorter one', () => {
    const progress = new Progress();
    progress.offer([...'ULDR'], 'reduction');
    progress.offer([...'LURD'], 'beam');
    expect(progress.foundBy).toBe('reduction');
    progress.offer([...'UL'], 'shortening');
    expect(progress.foundBy).toBe('shortening');
  });

  it('is in the result, and outlasts a search that goes on from it', () => {
    const start = board('123405786');
    const puzzle = { start, goal: namedGoal('ordered', start) };
    const result = solve(puzzle, context());
    expect(result.foundBy).toBe('bidirectional');
    expect(solve(puzzle, context(), { ...result, foundBy: 'beam' }).foundBy).toBe('beam');
  });
});
