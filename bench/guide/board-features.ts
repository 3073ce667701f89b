import { BLANK, cellsByTile, type Puzzle } from '../../src/puzzle/board.js';
import {
  BLANK_HEADING,
  blankFeature,
  distanceFeature,
  headingOf,
  nearbyOffsets,
  offsetBetween,
  type PairFeatures,
  wallFeature,
} from '../../src/solver/beam/features.js';

const LATER_OFFSETS = nearbyOffsets().filter(([right, down]) => (down || right) > 0);

/** Every feature of a board. The beam itself only ever adds up the changes that moves make. */
export function boardFeatures({ start, goal }: Puzzle, pairs: PairFeatures): number[] {
  const homes = cellsByTile(goal);
  const features: number[] = [];
  const headings = start.cells.map((tile, cell) => {
    if (tile === BLANK) {
      features.push(blankFeature(goal, cell, homes[tile]));
      return BLANK_HEADING;
    }
    const way = offsetBetween(goal, cell, homes[tile]);
    features.push(distanceFeature(way), wallFeature(goal, cell, homes[tile]));
    return headingOf(way);
  });
  for (let cell = 0; cell < headings.length; cell++) {
    for (const offset of LATER_OFFSETS) {
      const column = (cell % goal.width) + offset[0];
      const other = cell + offset[1] * goal.width + offset[0];
      if (column >= 0 && column < goal.width && other < headings.length) {
        features.push(pairs.around(offset, headings[cell])[headings[other]]);
      }
    }
  }
  return features;
}
