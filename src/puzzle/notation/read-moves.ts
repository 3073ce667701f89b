import { Refusal, type RefusalCause } from '../../platform/refusal.js';
import { type Board, cellCount, sameBoard } from '../board.js';
import {
  applyMoves,
  type Convention,
  type Move,
  movesToSlide,
  OPPOSITE,
  replay,
} from '../moves.js';
import type { Notation } from './print-moves.js';
import { scanMoves } from './scan-moves.js';

export interface MovesContext {
  readonly start: Board;
  /** Reaching any of these makes the moves a full solution. */
  readonly goals: readonly Board[];
  /** The writer's preference. With `numbers`, letters name the blank's direction. */
  readonly notation: Notation;
}

export type IllegalMove = Extract<
  RefusalCause,
  { reason: 'moveOffBoard' | 'tileCannotMove' | 'noSuchTile' }
>;

export interface MovesReading {
  /** The blank's moves, as far as they are legal. */
  readonly moves: readonly Move[];
  /** How the text was read. */
  readonly notation: Notation;
  readonly illegal?: IllegalMove;
}

/** Throws a `Refusal` unless every move is legal. */
export function readMoves(text: string, context: MovesContext): Omit<MovesReading, 'illegal'> {
  const { moves, notation, illegal } = interpretMoves(text, context);
  if (illegal) throw new Refusal(illegal);
  return { moves, notation };
}

/** A full solution is taken in whichever convention makes it one, and all else as preferred. */
export function interpretMoves(text: string, context: MovesContext): MovesReading {
  const { start, goals, notation } = context;
  const written = scanMoves(text, start);
  if ('tiles' in written) return followTiles(start, written.tiles);
  const preferred = written.whose ?? notation;
  const conventions: Convention[] = preferred === 'tile' ? ['tile', 'blank'] : ['blank', 'tile'];
  const readings = conventions.map((each) => followDirections(start, written.directions, each));
  const isSolution = ({ moves, illegal }: MovesReading) =>
    !illegal && goals.some((goal) => sameBoard(applyMoves(start, moves), goal));
  return readings.find(isSolution) ?? readings[0];
}

function followDirections(start: Board, directions: Move[], notation: Convention): MovesReading {
  const moves = notation === 'blank' ? directions : directions.map((move) => OPPOSITE[move]);
  const legal = replay(start, moves).length;
  if (legal === moves.length) return { moves, notation };
  return {
    moves: moves.slice(0, legal),
    notation,
    illegal: { reason: 'moveOffBoard', position: legal + 1, move: directions[legal], notation },
  };
}

function followTiles(start: Board, tiles: readonly number[]): MovesReading {
  const moves: Move[] = [];
  const highest = cellCount(start) - 1;
  let board = start;
  for (const tile of tiles) {
    const slide = movesToSlide(board, tile);
    if (slide.length !== 1) {
      const position = moves.length + 1;
      const illegal: IllegalMove =
        tile >= 1 && tile <= highest
          ? { reason: 'tileCannotMove', position, tile }
          : { reason: 'noSuchTile', position, tile, highest };
      return { moves, notation: 'numbers', illegal };
    }
    moves.push(...slide);
    board = applyMoves(board, slide);
  }
  return { moves, notation: 'numbers' };
}
