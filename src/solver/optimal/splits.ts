import { cellCount, type Shape } from '../../puzzle/board.js';
import type { TableSet } from '../tables/table.js';

/** The light tables are built by the search itself, and serve until those of a set are ready. */
export type Tier = 'light' | TableSet;

/** The goal's tiles, taken along the rows or down the columns, cut into patterns of these sizes. */
type Cut = readonly [along: 'rows' | 'columns', ...sizes: number[]];
type CutPair = readonly [Cut, Cut];

const rows = (...sizes: number[]): Cut => ['rows', ...sizes];
const columns = (...sizes: number[]): Cut => ['columns', ...sizes];

/**
 * Chosen by trial on seeded random boards. A tier that is left out is the same as the one below.
 * A cut has at most three patterns, and a pattern at most eight tiles.
 */
const CUTS: Readonly<Record<string, { light: CutPair } & Partial<Record<Tier, CutPair>>>> = {
  '2x6': { light: [rows(5, 5, 1), rows(1, 5, 5)] },
  '3x4': { light: [rows(5, 5, 1), rows(1, 5, 5)] },
  '2x7': { light: [rows(5, 5, 3), rows(3, 5, 5)] },
  '3x5': {
    light: [rows(5, 4, 5), columns(4, 5, 5)],
    standard: [rows(7, 7), rows(5, 6, 3)],
  },
  '2x8': {
    light: [rows(5, 5, 5), columns(5, 5, 5)],
    standard: [rows(6, 6, 3), rows(3, 6, 6)],
    large: [rows(7, 7, 1), rows(1, 7, 7)],
  },
  '4x4': {
    light: [rows(5, 5, 5), columns(5, 5, 5)],
    standard: [rows(7, 1, 7), columns(7, 1, 7)],
    large: [rows(7, 8), columns(7, 8)],
  },
};

/** Two ways to split the tiles of a goal in standard form, each a list of patterns' home cells. */
export function splitsOf(shape: Shape, blank: number, tier: Tier): number[][][] {
  const { width, height } = shape;
  const cuts = CUTS[`${width}x${height}`];
  return (cuts[tier] ?? cuts.standard ?? cuts.light).map(([along, ...sizes]) => {
    const cells = Array.from({ length: cellCount(shape) }, (_, index) =>
      along === 'rows' ? index : (index % height) * width + Math.floor(index / height),
    ).filter((cell) => cell !== blank);
    return sizes.map((size) => cells.splice(0, size));
  });
}
