import { type Board, blankCell, type Puzzle } from '../../puzzle/board.js';
import { applyMoves, cancelUndos, type Move, reverseMoves } from '../../puzzle/moves.js';
import type { Deadline } from '../deadline.js';
import { manhattan } from '../heuristics/manhattan.js';
import type { Progress } from '../progress.js';
import type { Search } from '../search.js';
import { isSmall } from '../small/state-space.js';
import { runBeam } from './run-beam.js';
import { shorten } from './shorten.js';

/** From this Manhattan distance on, a beam aims for the goal with its blank in the middle. */
const FAR = 250;
/** Stretches of a solution are solved afresh only if it is several of them long. */
const SPAN = 60;
const SHORTENING_SHARE = 0.08;
const WIDEST_SHORTENING = 4096;

/**
 * For each width, a beam from the start and one from the goal, and then a round of shortening.
 * The two directions go wrong in different places, so two beams beat one of twice the width.
 */
export function beamSearch(widths: readonly number[]): Search {
  return {
    suits: ({ goal }) => !isSmall(goal),
    tablesFor: () => [],
    run(puzzle, progress, { deadline }) {
      for (const width of widths) {
        const beams = deadline.within(deadline.remainingMs * (1 - SHORTENING_SHARE));
        tryBeam(puzzle, 'forward', width, progress, beams.within(beams.remainingMs / 2));
        tryBeam(puzzle, 'backward', width, progress, beams);
        if ((progress.best?.length ?? 0) > 2 * SPAN) {
          const narrower = Math.min(Math.ceil(width / 4), WIDEST_SHORTENING);
          shorten(puzzle, progress, { span: SPAN, width: narrower, deadline });
        }
      }
    },
  };
}

function tryBeam(
  puzzle: Puzzle,
  direction: 'forward' | 'backward',
  width: number,
  progress: Progress,
  deadline: Deadline,
): void {
  if (!progress.best || progress.proven) return;
  const { start, goal } =
    direction === 'forward' ? puzzle : { start: puzzle.goal, goal: puzzle.start };
  const detour = manhattan(goal)(start.cells) >= FAR ? movesToMiddle(goal) : [];
  const run = { width, limit: progress.best.length - detour.length, deadline };
  const found = runBeam({ start, goal: applyMoves(goal, detour) }, run, progress);
  if (!found) return;
  const moves = cancelUndos([...found, ...reverseMoves(detour)]);
  progress.offer(direction === 'forward' ? moves : reverseMoves(moves), 'beam');
}

/**
 * A beam settles a large board from the edges inwards. If the blank must end at an edge, it often
 * strands a few tiles behind finished ones, and cannot see far enough to go back for them.
 */
function movesToMiddle(board: Board): Move[] {
  const towardsMiddle = (place: number, side: number, lower: Move, higher: Move) => {
    const steps = Math.trunc((side - 1) / 2 - place);
    return new Array<Move>(Math.abs(steps)).fill(steps < 0 ? lower : higher);
  };
  const blank = blankCell(board);
  const vertical = towardsMiddle(Math.floor(blank / board.width), board.height, 'U', 'D');
  const sideways = towardsMiddle(blank % board.width, board.width, 'L', 'R');
  const moves: Move[] = [];
  while (vertical.length + sideways.length > 0) {
    moves.push(...vertical.splice(0, 1), ...sideways.splice(0, 1));
  }
  return moves;
}
