import type { Board } from '../../puzzle/board.js';
import { applyMoves, type Move, replay } from '../../puzzle/moves.js';
import { boardText } from '../board-text.js';
import { type Page, pageHolding } from '../pager.js';
import { stepLabel } from '../puzzle-text.js';
import type { Reader } from '../view.js';

/** Few enough that a page of 3×3 boards and its buttons fit a phone's screen. */
const MOST_STEPS_A_PAGE = 3;
/** Tall boards get fewer. */
const MOST_ROWS_A_PAGE = 12;

export function stepsPage(start: Board, moves: readonly Move[], step: number): Page {
  const size = Math.min(MOST_STEPS_A_PAGE, Math.floor(MOST_ROWS_A_PAGE / start.height));
  return pageHolding(step, size, moves.length);
}

export function stepsText(
  start: Board,
  moves: readonly Move[],
  { first, end, total }: Page,
  { t }: Reader,
): string {
  const steps = replay(applyMoves(start, moves.slice(0, first)), moves.slice(first, end));
  return [
    ...steps.flatMap((step, offset) => [
      t('solve.step', { number: first + offset + 1, move: stepLabel(step, t) }),
      boardText(step.board),
    ]),
    t(end === total ? 'solve.lastSteps' : 'solve.steps', {
      count: end - first,
      first: first + 1,
      last: end,
      total,
    }),
  ].join('\n');
}
