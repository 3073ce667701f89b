import { type Board, blankCell, cellsByTile } from '../../puzzle/board.js';
import { MOVES, type Move } from '../../puzzle/moves.js';
import { manhattan } from '../heuristics/manhattan.js';
import type { MoveTables } from './move-tables.js';
import { WORKSPACE_BYTES, Workspace } from './workspace.js';

// A board in a layer is a record of words: these, and then a byte for each cell.
const SCORE = 0;
const HASH = 1;
/** Manhattan distance, above the blank's cell in the low byte. */
const PLACE = 2;
/** The latest moves, two bits each. */
const RECENT = 3;
/** The index of its ancestor at the last checkpoint. */
const ANCESTOR = 4;
const HEADER = 5;

/** The moves that fit in RECENT. Paths are saved only that often, which keeps them small. */
const CHECKPOINT_MOVES = 16;
const SEEN_PER_BOARD = 8;
const CHILDREN = 3;
/** Children this far behind the best are not told apart. */
const SCORE_RANGE = 1024;

/** A breadth-first search that keeps only the boards of each layer that the guide likes best. */
export class Beam {
  depth = 0;
  size = 1;
  nodes = 0;
  readonly #tables: MoveTables;
  readonly #stride: number;
  readonly #workspace = new Workspace();
  #layer: Int32Array;
  #spare: Int32Array;
  /** Each is its parent's index × 4 + its direction. */
  readonly #children: Int32Array;
  readonly #childScores: Int32Array;
  readonly #ranking: Int32Array;
  readonly #scoreCounts = new Int32Array(SCORE_RANGE + 1);
  /** Hashes of boards kept lately. A rare false match only costs the beam one board. */
  readonly #seen: Int32Array;
  readonly #checkpoints: Int32Array[] = [];

  /** The widest beam that can go `depth` moves deep in the workspace. */
  static widest(cells: number, depth: number): number {
    const checkpoints = Math.ceil(depth / CHECKPOINT_MOVES);
    const words = 2 * recordWords(cells) + 3 * (CHILDREN + 1) + SEEN_PER_BOARD + 2 * checkpoints;
    return Math.floor(WORKSPACE_BYTES / Int32Array.BYTES_PER_ELEMENT / words);
  }

  /** Only the newest beam of a thread can be used. */
  constructor(
    tables: MoveTables,
    start: Board,
    readonly capacity: number,
  ) {
    this.#tables = tables;
    this.#stride = recordWords(tables.cells);
    this.#layer = this.#workspace.take(capacity * this.#stride);
    this.#spare = this.#workspace.take(capacity * this.#stride);
    this.#children = this.#workspace.take(capacity * CHILDREN + 1);
    this.#childScores = this.#workspace.take(capacity * CHILDREN + 1);
    this.#ranking = this.#workspace.take(capacity * CHILDREN + 1);
    const seenBits = Math.max(14, Math.floor(Math.log2(capacity * SEEN_PER_BOARD)));
    this.#seen = this.#workspace.take(2 ** seenBits).fill(0);

    const homes = cellsByTile(tables.goal);
    this.#layer.fill(0, 0, HEADER);
    this.#layer[HASH] = 1;
    this.#layer[PLACE] = (manhattan(tables.goal)(start.cells) << 8) | blankCell(start);
    bytesOf(this.#layer).set(
      start.cells.map((tile) => homes[tile]),
      HEADER * 4,
    );
  }

  /** Boards are in order of score, the best first. The start's is 0. */
  scoreOf(index: number): number {
    return this.#layer[index * this.#stride + SCORE];
  }

  /** Manhattan distance. */
  distanceOf(index: number): number {
    return this.#layer[index * this.#stride + PLACE] >> 8;
  }

  movesTo(index: number): Move[] {
    const moves = new Array<Move>(this.depth);
    let recent = this.#layer[index * this.#stride + RECENT];
    let ancestor = this.#layer[index * this.#stride + ANCESTOR];
    for (let played = this.depth; played > 0; played--) {
      if (played % CHECKPOINT_MOVES === 0) {
        const checkpoint = this.#checkpoints[played / CHECKPOINT_MOVES - 1];
        [recent, ancestor] = [checkpoint[2 * ancestor], checkpoint[2 * ancestor + 1]];
      }
      moves[played - 1] = MOVES[recent & 3];
      recent >>>= 2;
    }
    return moves;
  }

  /**
   * Goes one move deeper, keeping up to `width` boards from which a solution of under `limit`
   * moves in all is not ruled out. If one is the goal, it alone is kept.
   */
  advance(width: number, limit: number): void {
    const count = this.#expand(limit - this.depth - 1);
    this.#rank(count);
    this.#keep(count, Math.min(width, this.capacity));
    this.nodes += count;
    this.depth++;
    if (this.depth % CHECKPOINT_MOVES === 0) this.#saveCheckpoint();
  }

  #expand(distanceLimit: number): number {
    const { cells, targets, headings, neighbours, neighbourStarts } = this.#tables;
    const { pairChanges, pairRows, ownChanges, distanceChanges } = this.#tables;
    const layer = this.#layer;
    const bytes = bytesOf(layer);
    const children = this.#children;
    const childScores = this.#childScores;
    let count = 0;
    for (let parent = 0; parent < this.size; parent++) {
      const record = parent * this.#stride;
      const board = (record + HEADER) * 4;
      const place = layer[record + PLACE];
      const undo = this.depth === 0 ? -1 : (layer[record + RECENT] & 3) ^ 1;
      for (let direction = 0; direction < 4; direction++) {
        const exit = (place & 255) * 4 + direction;
        const target = targets[exit];
        if (target < 0 || direction === undo) continue;
        const slide = bytes[board + target] * cells * 4 + exit;
        const distance = (place >> 8) + distanceChanges[slide];
        if (distance >= distanceLimit) continue;
        const row = pairRows[slide];
        let score = layer[record + SCORE] + ownChanges[slide];
        for (let at = neighbourStarts[exit], end = neighbourStarts[exit + 1]; at < end; at++) {
          const neighbour = neighbours[at];
          const cell = neighbour & 255;
          const heading = headings[bytes[board + cell] * cells + cell];
          score = (score + pairChanges[row + (neighbour >> 8) + heading]) | 0;
        }
        if (distance === 0) count = 0;
        children[count] = parent * 4 + direction;
        childScores[count++] = score;
        if (distance === 0) return count;
      }
    }
    return count;
  }

  /** A counting sort. */
  #rank(count: number): void {
    const scores = this.#childScores;
    const ranking = this.#ranking;
    const starts = this.#scoreCounts.fill(0);
    let best = scores[0];
    for (let child = 1; child < count; child++) best = Math.min(best, scores[child]);
    for (let child = 0; child < count; child++) {
      starts[Math.min(scores[child] - best + 1, SCORE_RANGE)]++;
    }
    for (let behind = 1; behind < SCORE_RANGE; behind++) starts[behind] += starts[behind - 1];
    for (let child = 0; child < count; child++) {
      ranking[starts[Math.min(scores[child] - best, SCORE_RANGE - 1)]++] = child;
    }
  }

  #keep(count: number, width: number): void {
    const { cells, targets, distanceChanges, hashChanges } = this.#tables;
    const stride = this.#stride;
    const seen = this.#seen;
    const layer = this.#layer;
    const next = this.#spare;
    const bytes = bytesOf(layer);
    const nextBytes = bytesOf(next);
    let size = 0;
    for (let rank = 0; rank < count && size < width; rank++) {
      const child = this.#ranking[rank];
      const direction = this.#children[child] & 3;
      const from = (this.#children[child] >> 2) * stride;
      const place = layer[from + PLACE];
      const exit = (place & 255) * 4 + direction;
      const tile = bytes[(from + HEADER) * 4 + targets[exit]];
      const slide = tile * cells * 4 + exit;
      const hash = layer[from + HASH] ^ hashChanges[slide];
      if (seen[hash & (seen.length - 1)] === hash && count > 1) continue;
      seen[hash & (seen.length - 1)] = hash;

      const to = size++ * stride;
      next[to + SCORE] = this.#childScores[child];
      next[to + HASH] = hash;
      next[to + PLACE] = (((place >> 8) + distanceChanges[slide]) << 8) | targets[exit];
      next[to + RECENT] = (layer[from + RECENT] << 2) | direction;
      for (let word = ANCESTOR; word < stride; word++) next[to + word] = layer[from + word];
      nextBytes[(to + HEADER) * 4 + (place & 255)] = tile;
    }
    this.size = size;
    this.#spare = layer;
    this.#layer = next;
  }

  #saveCheckpoint(): void {
    const checkpoint = this.#workspace.take(2 * this.size);
    for (let index = 0; index < this.size; index++) {
      const record = index * this.#stride;
      checkpoint[2 * index] = this.#layer[record + RECENT];
      checkpoint[2 * index + 1] = this.#layer[record + ANCESTOR];
      this.#layer[record + ANCESTOR] = index;
    }
    this.#checkpoints.push(checkpoint);
  }
}

function recordWords(cells: number): number {
  return HEADER + Math.ceil(cells / 4);
}

function bytesOf(words: Int32Array): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}
