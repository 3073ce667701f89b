/**
 * A search node is 16 words, in two halves: one for each split of the tiles. A half holds two
 * words for each of up to three patterns, and then the sum of their distances.
 */
export const NODE = 16;
export const HALF = 8;
export const PATTERN = 2;

/** From the start of a pattern's words: its order, and `distance << 16 | covered cells`. */
export const ORDER = 0;
export const COVERED = 1;
/** From the start of a half. */
export const TOTAL = 6;
/** From the start of a node: the path automaton's last transition, which holds the blank's cell. */
export const STATE = 7;
/** From the start of a node: the parent's offset, plus the number of the move from it. */
export const ORIGIN = 15;

/** The most nodes that are expanded together. */
export const MAX_PARENTS = 96;
/** The words of one depth, which holds the children of one batch. */
export const LEVEL = MAX_PARENTS * 4 * NODE;
/** No board of up to 16 cells needs more than the 140 moves of the hardest 2×8. */
export const MAX_DEPTH = 144;
