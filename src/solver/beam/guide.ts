import { MOVES, type Move } from '../../puzzle/moves.js';
import {
  BLANK_HEADING,
  headingOf,
  nearbyOffsets,
  type Offset,
  offsetOfHeading,
  PairFeatures,
  TILE_HEADINGS,
} from './features.js';
import { GUIDE_WEIGHTS } from './weights.js';

/** Weights are whole numbers, in about this many parts to a move. */
export const WEIGHT_SCALE = 32;

const STEPS: Readonly<Record<Move, Offset>> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/**
 * An estimate of the moves to go, good for ranking boards but no bound. A move changes only the
 * pairs around two cells, so its effect on each of them is worked out here, once.
 */
export class Guide {
  /** For each direction, the other cells in reach of a move, as seen from the blank before it. */
  readonly surroundings: readonly (readonly Offset[])[];
  /** The change in one pair: at `rowOf(..) + place in surroundings × TILE_HEADINGS + heading`. */
  readonly pairChanges: Int16Array;
  readonly #rowLength: number;
  /** By direction from the blank, and then the heading of the tile there. */
  readonly #besideBlank: Int16Array[];

  constructor(
    readonly weights: ArrayLike<number>,
    private readonly pairs = new PairFeatures(),
  ) {
    this.surroundings = MOVES.map((move) => surroundingsOf(STEPS[move]));
    this.#besideBlank = MOVES.map((move) => pairs.around(STEPS[move], BLANK_HEADING));
    this.#rowLength = this.surroundings[0].length * TILE_HEADINGS;
    this.pairChanges = new Int16Array(MOVES.length * TILE_HEADINGS * 2 * this.#rowLength);
    for (const [direction, move] of MOVES.entries()) {
      for (let before = 0; before < TILE_HEADINGS; before++) {
        const [right, down] = offsetOfHeading(before);
        const after = headingOf([right + STEPS[move][0], down + STEPS[move][1]]);
        // A tile whose home is out of sight keeps its heading.
        for (const heading of new Set([before, after])) this.#fillRow(direction, before, heading);
      }
    }
  }

  /** For a move of the blank in `direction` that takes a tile from one heading to another. */
  rowOf(direction: number, before: number, after: number): number {
    return ((direction * TILE_HEADINGS + before) * 2 + Number(before !== after)) * this.#rowLength;
  }

  /** The change in the pair of the blank and the moved tile itself. */
  swapChange(direction: number, before: number, after: number): number {
    const { weights } = this;
    const beside = this.#besideBlank;
    return weights[beside[direction ^ 1][after]] - weights[beside[direction][before]];
  }

  #fillRow(direction: number, before: number, after: number): void {
    const [right, down] = STEPS[MOVES[direction]];
    let at = this.rowOf(direction, before, after);
    for (const fromBlank of this.surroundings[direction]) {
      const fromTile: Offset = [fromBlank[0] - right, fromBlank[1] - down];
      this.#add(at, 1, this.pairs.around(fromBlank, after));
      this.#add(at, -1, this.pairs.around(fromBlank, BLANK_HEADING));
      this.#add(at, 1, this.pairs.around(fromTile, BLANK_HEADING));
      this.#add(at, -1, this.pairs.around(fromTile, before));
      at += TILE_HEADINGS;
    }
  }

  #add(at: number, sign: number, features: Int16Array): void {
    const { pairChanges, weights } = this;
    for (let other = Math.min(features.length, TILE_HEADINGS) - 1; other >= 0; other--) {
      pairChanges[at + other] += sign * weights[features[other]];
    }
  }
}

function surroundingsOf([right, down]: Offset): Offset[] {
  const nearBlank = nearbyOffsets();
  const nearTile = nearBlank.map(([x, y]): Offset => [x + right, y + down]);
  const others = new Map([...nearBlank, ...nearTile].map((offset) => [offset.join(), offset]));
  others.delete('0,0');
  others.delete(`${right},${down}`);
  return [...others.values()];
}

let trained: Guide | undefined;

export function trainedGuide(): Guide {
  trained ??= new Guide(GUIDE_WEIGHTS);
  return trained;
}
