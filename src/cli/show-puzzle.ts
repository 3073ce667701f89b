import type { Board, Puzzle } from '../puzzle/board.js';
import { goalNameOf } from '../puzzle/goals.js';
import type { Move } from '../puzzle/moves.js';
import { printGrid } from '../puzzle/notation/print-board.js';
import { type Notation, printMoves } from '../puzzle/notation/print-moves.js';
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

export function showMoves(
  start: Board,
  moves: readonly Move[],
  notation: Notation,
  t: Translate,
): string {
  const meaning = t(`notation.meaning.${notation}`);
  return t('cli.moves', { meaning, moves: printMoves(start, moves, notation) });
}
