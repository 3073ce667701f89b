import type { Board } from '../board.js';
import { type Move, OPPOSITE, replay } from '../moves.js';

/** Letters for the blank's direction, letters for the tile's, or the numbers of the tiles. */
export const NOTATIONS = ['blank', 'tile', 'numbers'] as const;
export type Notation = (typeof NOTATIONS)[number];

/** `ULDR`, `DRUL` or `8 2 1 8`. The moves must be legal from `start`. */
export function printMoves(start: Board, moves: readonly Move[], notation: Notation): string {
  switch (notation) {
    case 'blank':
      return moves.join('');
    case 'tile':
      return moves.map((move) => OPPOSITE[move]).join('');
    case 'numbers':
      return replay(start, moves)
        .map(({ tile }) => tile)
        .join(' ');
  }
}
