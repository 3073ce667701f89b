import { BLANK, type Board, rowsOf } from '../puzzle/board.js';
import { printGrid } from '../puzzle/notation/print-board.js';

const BLANK_EMOJI = '⬛';
/** Unicode has keycaps up to this number. */
const HIGHEST_KEYCAP = 10;
/** Two boards side by side fit a phone up to this width. */
const WIDEST_PAIR = 4;

function keycap(tile: number): string {
  if (tile === BLANK) return BLANK_EMOJI;
  return tile === HIGHEST_KEYCAP ? '🔟' : `${tile}\uFE0F\u20E3`;
}

function hasKeycaps(board: Board): boolean {
  return board.cells.length - 1 <= HIGHEST_KEYCAP;
}

function boardLines(board: Board): string[] {
  return hasKeycaps(board)
    ? rowsOf(board).map((row) => row.map(keycap).join(''))
    : printGrid(board).split('\n');
}

export function codeBlock(content: string): string {
  return `\`\`\`\n${content}\n\`\`\``;
}

/** Emoji where there are enough of them, and otherwise a monospace grid. */
export function boardText(board: Board): string {
  const lines = boardLines(board).join('\n');
  return hasKeycaps(board) ? lines : codeBlock(lines);
}

/** The two boards side by side, or nothing if a phone would wrap them. */
export function boardPairText(left: Board, right: Board): string | undefined {
  if (left.width > WIDEST_PAIR) return undefined;
  const rightLines = boardLines(right);
  const gap = hasKeycaps(left) ? '\u2003\u2003' : '    ';
  const lines = boardLines(left)
    .map((line, row) => line + gap + rightLines[row])
    .join('\n');
  return hasKeycaps(left) ? lines : codeBlock(lines);
}
