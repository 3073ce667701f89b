import type { Puzzle } from '../../puzzle/board.js';
import type { Move } from '../../puzzle/moves.js';
import type { Deadline } from '../deadline.js';
import type { Progress } from '../progress.js';
import { Beam } from './beam.js';
import { trainedGuide } from './guide.js';
import { MoveTables } from './move-tables.js';

export interface BeamRun {
  /** Cut down to what memory and time allow. */
  readonly width: number;
  /** Only a solution of fewer moves is wanted. */
  readonly limit: number;
  readonly deadline: Deadline;
}

/** Pacing never narrows a beam below this: it would lose its way. */
const NARROWEST = 32;
/** How much of the measured speed carries over from one layer to the next. */
const SPEED_MEMORY = 0.8;

/** One beam, which narrows as far as it must to arrive before the deadline. */
export function runBeam(puzzle: Puzzle, run: BeamRun, progress: Progress): Move[] | undefined {
  const { limit, deadline } = run;
  if (limit <= 0 || deadline.passed) return undefined;
  const tables = new MoveTables(puzzle.goal, trainedGuide());
  const beam = new Beam(
    tables,
    puzzle.start,
    Math.min(run.width, Beam.widest(tables.cells, limit)),
  );
  let recentBoards = 0;
  let recentMs = 0;
  while (beam.size > 0 && beam.distanceOf(0) > 0 && !deadline.passed) {
    const msPerLayer = deadline.remainingMs / (limit - beam.depth);
    const affordable = recentMs > 0 ? (recentBoards / recentMs) * msPerLayer : run.width;
    const startedAt = performance.now();
    recentBoards = recentBoards * SPEED_MEMORY + beam.size;
    beam.advance(Math.max(NARROWEST, affordable), limit);
    recentMs = recentMs * SPEED_MEMORY + performance.now() - startedAt;
  }
  progress.nodes += beam.nodes;
  return beam.size > 0 && beam.distanceOf(0) === 0 ? beam.movesTo(0) : undefined;
}
