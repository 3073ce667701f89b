import type { Puzzle } from '../puzzle/board.js';
import { goalNameOf } from '../puzzle/goals.js';
import { printGrid } from '../puzzle/notation/print-board.js';
import type { Translate } from '../text/translate.js';

const GUTTER = 4;

/** The board as it was read, beside its goal. */
export function showPuzzle({ start, goal }: Puzzle, t: Translate): string {
  const name = t(`puzzle.goal.${goalNameOf(goal) ?? 'custom'}`);
  const left = [t('cli.board'), ...printGrid(start).split('\n')];
  const right = [t('cli.goal', { name }), ...printGrid(goal).split('\n')];
  const width = Math.max(...left.map((line) => line.length)) + GUTTER;
  return left.map((line, row) => line.padEnd(width) + right[row]).join('\n');
}
