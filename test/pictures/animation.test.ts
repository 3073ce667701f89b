import { describe, expect, it } from 'vitest';
import { animate, MAX_GIF_BYTES } from '../../src/pictures/animation.js';
import { createPen, fillBox } from '../../src/pictures/canvas.js';
import { COLOURS } from '../../src/pictures/palette.js';
import { drawTile } from '../../src/pictures/tile.js';
import { seededRandom } from '../../src/platform/random.js';
import { namedGoal } from '../../src/puzzle/goals.js';
import { applyMoves, legalMoves, OPPOSITE, replay, reverseMoves } from '../../src/puzzle/moves.js';
import { board } from '../support/boards.js';
import { gifFrames } from './read-gif.js';

/** Reads a frame's tiles by their likeness to lone tiles. Undefined while one is in motion. */
function boardReader({ width, height, cells }, side, margin) {
  const pen = createPen(side, side);
  const box = { x: 0, y: 0, width: side, height: side };
  const samples = cells.flatMap((tile) =>
    ['away', 'home'].map((look) => {
      fillBox(pen, box, 0, COLOURS.tray);
      if (tile) drawTile(pen, box, tile, look);
      return { tile, data: pen.getImageData(0, 0, side, side).data };
    }),
  );
  const matches = (frame, left, top, { data }) => {
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const red = frame.data[((top + y) * frame.width + left + x) * 4];
        if (Math.abs(red - data[(y * side + x) * 4]) > 48) return false;
      }
    }
    return true;
  };
  return (frame) => {
    const read = Array.from({ length: width * height }, (_, cell) => {
      const [left, top] = [cell % width, Math.floor(cell / width)].map((at) => margin + at * side);
      return samples.find((sample) => matches(frame, left, top, sample))?.tile;
    });
    return read.includes(undefined) ? undefined : read.join();
  };
}

function boardsShown(gif, read) {
  const shown = [];
  for (const frame of gifFrames(gif)) {
    expect(frame.patch.delay).toBeGreaterThanOrEqual(2);
    const cells = read(frame);
    if (cells && cells !== shown.at(-1)) shown.push(cells);
  }
  return shown;
}

function longSolution(side, length) {
  const goal = namedGoal('ordered', { width: side, height: side });
  const random = seededRandom(length);
  const walk = [];
  let start = goal;
  while (walk.length < length) {
    const moves = legalMoves(start).filter((move) => move !== OPPOSITE[walk.at(-1)]);
    walk.push(moves[random(moves.length)]);
    start = applyMoves(start, walk.slice(-1));
  }
  return { puzzle: { start, goal }, moves: reverseMoves(walk) };
}

describe('an animation', () => {
  it('shows each board of the solution in turn, with tiles in motion between', () => {
    const puzzle = { start: board('283104765'), goal: board('123804765') };
    const { gif, movesPerFrame } = animate(puzzle, [...'ULDR']);
    const read = boardReader(puzzle.start, 106, 8);
    expect(movesPerFrame).toBe(1);
    expect(boardsShown(gif, read).map((cells) => cells.replaceAll(',', ''))).toEqual([
      '283104765',
      '203184765',
      '023184765',
      '123084765',
      '123804765',
    ]);
    expect(Array.from(gifFrames(gif), read).filter((cells) => !cells).length).toBeGreaterThan(16);
  });

  it('skips evenly through a solution to fit a smaller limit', () => {
    const { puzzle, moves } = longSolution(3, 200);
    const { gif, movesPerFrame } = animate(puzzle, moves, 150_000);
    expect(gif.length).toBeLessThanOrEqual(150_000);
    expect(movesPerFrame).toBeGreaterThan(1);
    const boards = [puzzle.start, ...replay(puzzle.start, moves).map((step) => step.board)];
    expect(boardsShown(gif, boardReader(puzzle.start, 106, 8))).toEqual(
      boards
        .filter((_, done) => done % movesPerFrame === 0 || done === moves.length)
        .map(({ cells }) => cells.join()),
    );
  });

  it('of 10,000 moves on a 10×10 fits, and ends on the goal', () => {
    const { puzzle, moves } = longSolution(10, 10_000);
    const { gif } = animate(puzzle, moves);
    expect(gif.length).toBeLessThanOrEqual(MAX_GIF_BYTES);
    const last = [...gifFrames(gif)].at(-1);
    expect(boardReader(puzzle.goal, 44, 11)(last)).toBe(puzzle.goal.cells.join());
  });

  it('of no moves is the board', () => {
    const goal = board('123456780');
    const { gif } = animate({ start: goal, goal }, []);
    expect(boardsShown(gif, boardReader(goal, 106, 8))).toEqual([goal.cells.join()]);
  });
});
