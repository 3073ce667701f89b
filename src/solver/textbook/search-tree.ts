import { BLANK, type Board, blankCell, cellCount } from '../../puzzle/board.js';
import type { Move } from '../../puzzle/moves.js';
import type { Estimate } from '../heuristics/heuristic.js';

/** A state in one search tree: an index into its arrays, in order of generation. */
export type NodeId = number;
export const ROOT: NodeId = 0;
export const NO_NODE: NodeId = -1;

/** Mixes a tile and its cell into 30 bits, so that a board's hash stays a small integer. */
function placementHash(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 128 + cell + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}

/**
 * The states that a search has generated. A child is first drafted, so that it can be looked up
 * before the search decides whether to keep it.
 */
export class SearchTree {
  readonly parent: NodeId[] = [];
  readonly move: (Move | undefined)[] = [];
  readonly g: number[] = [];
  readonly h: number[] = [];
  readonly blank: number[] = [];
  readonly #size: number;
  readonly #hash: number[] = [];
  readonly #newestByHash = new Map<number, NodeId>();
  readonly #olderWithHash: NodeId[] = [];
  readonly #draft: Uint8Array;
  #draftHash = 0;
  #draftBlank: number;
  #cells: Uint8Array;

  constructor(
    private readonly root: Board,
    private readonly estimate: Estimate,
  ) {
    this.#size = cellCount(root);
    this.#cells = new Uint8Array(this.#size * 64);
    this.#draft = Uint8Array.from(root.cells);
    this.#draftBlank = blankCell(root);
    for (const [cell, tile] of root.cells.entries()) {
      if (tile !== BLANK) this.#draftHash ^= placementHash(tile, cell);
    }
    this.index(this.keepDraft(NO_NODE, undefined));
  }

  get count(): number {
    return this.parent.length;
  }

  /** Drafts the board that results when the blank of `node` goes to `target`. */
  draft(node: NodeId, target: number): void {
    const draft = this.#draft;
    const offset = node * this.#size;
    for (let cell = 0; cell < draft.length; cell++) draft[cell] = this.#cells[offset + cell];
    const [tile, blank] = [draft[target], this.blank[node]];
    draft[blank] = tile;
    draft[target] = BLANK;
    this.#draftBlank = target;
    this.#draftHash = this.#hash[node] ^ placementHash(tile, target) ^ placementHash(tile, blank);
  }

  keepDraft(parent: NodeId, move: Move | undefined): NodeId {
    const node = this.count;
    if ((node + 1) * this.#size > this.#cells.length) {
      const grown = new Uint8Array(this.#cells.length * 2);
      grown.set(this.#cells);
      this.#cells = grown;
    }
    this.#cells.set(this.#draft, node * this.#size);
    this.parent.push(parent);
    this.move.push(move);
    this.g.push(parent === NO_NODE ? 0 : this.g[parent] + 1);
    this.h.push(this.estimate(this.#draft));
    this.blank.push(this.#draftBlank);
    this.#hash.push(this.#draftHash);
    this.#olderWithHash.push(NO_NODE);
    return node;
  }

  /** Makes `node` the one that a look-up of its board finds. */
  index(node: NodeId): void {
    this.#olderWithHash[node] = this.#newestByHash.get(this.#hash[node]) ?? NO_NODE;
    this.#newestByHash.set(this.#hash[node], node);
  }

  findDraft(): NodeId {
    return this.#find(this.#draftHash, this.#draft, 0);
  }

  /** The node of this tree that has the same board as a node of `other`. */
  findTwin(other: SearchTree, node: NodeId): NodeId {
    return this.#find(other.#hash[node], other.#cells, node * this.#size);
  }

  #find(hash: number, cells: Uint8Array, offset: number): NodeId {
    let node = this.#newestByHash.get(hash) ?? NO_NODE;
    for (; node !== NO_NODE; node = this.#olderWithHash[node]) {
      const own = node * this.#size;
      let cell = 0;
      while (cell < this.#size && this.#cells[own + cell] === cells[offset + cell]) cell++;
      if (cell === this.#size) break;
    }
    return node;
  }

  boardOf(node: NodeId): Board {
    const cells = [...this.#cells.subarray(node * this.#size, (node + 1) * this.#size)];
    return { width: this.root.width, height: this.root.height, cells };
  }

  /** From the root down to `node`. */
  pathTo(node: NodeId): NodeId[] {
    const path: NodeId[] = [];
    for (let step = node; step !== NO_NODE; step = this.parent[step]) path.push(step);
    return path.reverse();
  }

  movesTo(node: NodeId): Move[] {
    return this.pathTo(node).flatMap((step) => this.move[step] ?? []);
  }
}
