import type { Puzzle } from '../../puzzle/board.js';
import { applyMoves, cancelUndos, reverseMoves } from '../../puzzle/moves.js';
import type { Deadline } from '../deadline.js';
import type { Progress } from '../progress.js';
import { runBeam } from './run-beam.js';

export interface Shortening {
  /** The moves in each stretch. Stretches overlap by half. */
  readonly span: number;
  readonly width: number;
  readonly deadline: Deadline;
}

/** Solves each stretch of the best solution afresh, from the last to the first. */
export function shorten({ start }: Puzzle, progress: Progress, shortening: Shortening): void {
  const { span, width, deadline } = shortening;
  const stride = Math.ceil(span / 2);
  let backward = false;
  for (let end = progress.best?.length ?? 0; end > 0; end -= stride) {
    const moves = progress.best;
    if (!moves || progress.proven || deadline.passed) return;
    end = Math.min(end, moves.length);
    const begin = Math.max(0, end - span);
    const from = applyMoves(start, moves.slice(0, begin));
    const to = applyMoves(from, moves.slice(begin, end));
    const stretchesLeft = Math.ceil(begin / stride) + 1;
    const shortcut = runBeam(
      backward ? { start: to, goal: from } : { start: from, goal: to },
      {
        width,
        limit: end - begin,
        deadline: deadline.within(deadline.remainingMs / stretchesLeft),
      },
      progress,
    );
    if (shortcut) {
      const stretch = backward ? reverseMoves(shortcut) : shortcut;
      progress.offer(cancelUndos(moves.toSpliced(begin, end - begin, ...stretch)), 'shortening');
    }
    if (begin === 0) return;
    backward = !backward;
  }
}
