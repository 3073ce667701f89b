import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { seededRandom } from '../../src/platform/random.js';
import { type Board, createBoard, type Puzzle } from '../../src/puzzle/board.js';
import { randomBoard } from '../../src/puzzle/scramble.js';

export interface Case {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** The published length, if there is one. */
  readonly optimal?: number | 'unsolvable';
}

const squareBoardSchema = z.string().transform((text) => {
  const cells = text.trim().split(/\s+/).map(Number);
  return createBoard(Math.sqrt(cells.length), cells);
});

const rowSchema = z.object({
  id: z.string(),
  board: squareBoardSchema,
  goal: squareBoardSchema,
  optimal: z.union([z.literal('unsolvable'), z.coerce.number().int()]).optional(),
});

/** Tab-separated, under a header that names `id`, `board`, `goal` and, if known, `optimal`. */
export function readCases(path: string): Case[] {
  const lines = readFileSync(path, 'utf8').trim().split(/\r?\n/);
  const [header, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((fields, index) => {
    try {
      const named = header.map((name, column) => [name, fields.at(column) || undefined]);
      const { id, board, goal, optimal } = rowSchema.parse(Object.fromEntries(named));
      return { id, puzzle: { start: board, goal }, optimal };
    } catch (cause) {
      throw new Error(`Line ${index + 2} of ${path} is not an id, a board and a goal`, { cause });
    }
  });
}

export function seededCases(goal: Board, count: number, seed: number): Case[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => ({
    id: String(index + 1),
    puzzle: { start: randomBoard(goal, random), goal },
  }));
}
