import { countBits } from './grid.js';
import type { Guide } from './guide.js';
import * as format from './node-format.js';
import * as orders from './orders.js';
import * as space from './pattern-space.js';

/*
 * The inner loop of the search. It takes a batch of nodes through each stage together, so that the
 * processor waits for many table reads at once, and it has no branch that depends on the board.
 *
 * V8 compiles a constant of this module into the code, but checks an import or a field at each use.
 * Hence the aliases, and one set of arrays for the thread: a search never yields midway.
 */
const { NODE, HALF, PATTERN, ORDER, COVERED, TOTAL, STATE, ORIGIN } = format;
const { LEVEL, MAX_DEPTH, MAX_PARENTS } = format;
const { PLACES, rankOf, rankTable, reorder } = orders;
const { layoutOf } = space;

const MAX_CHILDREN = MAX_PARENTS * 4;
/** What a move changes in one half: one pattern's order and cells, its slot, and the total. */
const CHANGE = 4;
const CHANGED_SLOT = 2;
const CHANGED_TOTAL = 3;
/** Children are sorted by the slack that they have left, up to this much. */
const MAX_SLACK = 7;

const nodes = new Int32Array(LEVEL * MAX_DEPTH);
/** The same memory, to copy two words at a time. No word is large enough to make a NaN. */
const nodePairs = new Float64Array(nodes.buffer);
/** The children not yet pruned, each `parent | the half to try first | move`. */
const live = new Int32Array(MAX_CHILDREN);
/** Beside `live`: the slot of the table to read, and which bit of it, then that bit's value. */
const slots = new Int32Array(MAX_CHILDREN);
const bits = new Int32Array(MAX_CHILDREN);
const slacks = new Int32Array(MAX_CHILDREN);
/** Two for each child, at `changesOf`. */
const changes = new Int32Array(MAX_CHILDREN * 2 * CHANGE);
const slackStarts = new Int32Array(MAX_SLACK + 2);

const steps = new Int32Array(NODE * 8);
const rowBits = new Int32Array(NODE);
const ranks = new Uint16Array(orders.RANK_TABLE_LENGTH);
const bitCounts = new Uint8Array(256);

/** Expands nodes by one guide. Making a new one ends the use of the last. */
export class Expander {
  readonly nodes = nodes;
  generated = 0;
  private readonly automaton: Int32Array;
  private readonly layouts: Int32Array;
  /** By slot. */
  private readonly tables: Int32Array[] = [];

  constructor({ plan, tables, automaton }: Guide) {
    if (bitCounts[1] === 0) {
      bitCounts.set(bitCounts.map((_, byte) => countBits(byte)));
      ranks.set(rankTable());
    }
    steps.set(plan.steps);
    this.automaton = automaton;
    this.layouts = plan.patterns[0].pattern.space.layouts;
    for (const [index, { pattern, slot }] of plan.patterns.entries()) {
      rowBits[slot] = pattern.space.rowWords * 32;
      while (this.tables.length <= slot) this.tables.push(tables[index]);
    }
  }

  /**
   * Writes, from `target` on and the most promising last, the children of the nodes from `first` to
   * `end` that both splits put within `allowed` moves of the goal. Returns how many they are.
   */
  expand(first: number, end: number, target: number, allowed: number): number {
    let count = listChildren(this.automaton, first, end);
    this.generated += count;
    for (let turn = 0; turn <= HALF; turn += HALF) {
      moveTiles(this.layouts, first, count, turn);
      readTables(this.tables, count);
      count = prune(first, count, turn, allowed);
    }
    sortBySlack(first, count, allowed);
    storeChildren(this.automaton, first, count, target);
    return count;
  }
}

const changesOf = (child: number, first: number) =>
  ((((child - first) >> 4) << 2) | (child & 3)) << 3;

/** As `placeOf`, by table, which is quicker here. */
const placeAmong = (others: number, cell: number) =>
  PLACES - 1 - bitCounts[(others >> cell) & 255] - bitCounts[(others >> cell) >> 8];

function listChildren(automaton: Int32Array, first: number, end: number): number {
  let count = 0;
  for (let parent = first; parent < end; parent += NODE) {
    const row = (nodes[parent | STATE] >> 4) << 2;
    // The split with the higher total is the likelier to prune.
    const half = ((nodes[parent | TOTAL] - nodes[parent | HALF | TOTAL]) >> 31) & HALF;
    for (let move = 0; move < 4; move++) {
      live[count] = parent | half | move;
      count += ~automaton[row | move] >>> 31;
    }
  }
  return count;
}

/** `turn` is 0 for the half that is tried first, and `HALF` for the other. */
function moveTiles(layouts: Int32Array, first: number, count: number, turn: number): void {
  for (let index = 0; index < count; index++) {
    const child = live[index];
    const parent = child & -NODE;
    const half = (child ^ turn) & HALF;
    const step = steps[(half << 3) | ((nodes[parent | STATE] & 15) << 2) | (child & 3)];
    const inSecond = nodes[parent | half | PATTERN | COVERED] >> ((step >> 8) & 15);
    const inThird = nodes[parent | half | (2 * PATTERN) | COVERED] >> ((step >> 16) & 15);
    const owner = (inSecond & 1) | ((inThird & 1) << 1);
    const slot = half | (owner << 1);
    const from = (step >> (owner << 3)) & 15;
    const to = (step >> ((owner << 3) | 4)) & 15;
    const lifted = nodes[parent | slot | COVERED] ^ (1 << from);
    const others = lifted & 0xffff;
    const before = nodes[parent | slot | ORDER];
    const order = reorder(before, placeAmong(others, from), placeAmong(others, to));
    const change = changesOf(child, first) | (turn >> 1);
    changes[change | ORDER] = order;
    changes[change | COVERED] = lifted | (1 << to);
    changes[change | CHANGED_SLOT] = slot;
    slots[index] = slot;
    bits[index] =
      Math.imul(rankOf(ranks, order), rowBits[slot]) + layoutOf(layouts, others | (1 << to), from);
  }
}

function readTables(tables: readonly Int32Array[], count: number): void {
  for (let index = 0; index < count; index++) {
    const bit = bits[index];
    bits[index] = tables[slots[index]][bit >> 5] >> bit;
  }
}

function prune(first: number, count: number, turn: number, allowed: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const child = live[index];
    const change = changesOf(child, first) | (turn >> 1);
    const covered = changes[change | COVERED];
    const further = (bits[index] ^ (((covered >> 16) - 1) >> 1)) & 1;
    const difference = (further << 1) - 1;
    const total = nodes[((child & ~3) ^ turn) | TOTAL] + difference;
    changes[change | COVERED] = covered + (difference << 16);
    changes[change | CHANGED_TOTAL] = total;
    live[kept] = child;
    kept += ~(allowed - total) >>> 31;
  }
  return kept;
}

/** The first half of a counting sort. Trying slack nodes first ends the last iteration sooner. */
function sortBySlack(first: number, count: number, allowed: number): void {
  for (let slack = 0; slack <= MAX_SLACK; slack++) slackStarts[slack] = 0;
  for (let index = 0; index < count; index++) {
    const change = changesOf(live[index], first);
    const totals = changes[change | CHANGED_TOTAL] + changes[change | CHANGE | CHANGED_TOTAL];
    const slack = Math.min(MAX_SLACK, allowed - (totals >> 1));
    slacks[index] = slack;
    slackStarts[slack + 1] += NODE;
  }
  for (let slack = 1; slack <= MAX_SLACK; slack++) slackStarts[slack] += slackStarts[slack - 1];
}

function storeChildren(automaton: Int32Array, first: number, count: number, target: number): void {
  for (let index = 0; index < count; index++) {
    const child = live[index];
    const parent = child & -NODE;
    const slack = slacks[index];
    const node = target + slackStarts[slack];
    slackStarts[slack] += NODE;
    copyPatterns(parent, node);
    copyPatterns(parent | HALF, node | HALF);
    applyChange(changesOf(child, first), node);
    applyChange(changesOf(child, first) | CHANGE, node);
    nodes[node | STATE] = automaton[((nodes[parent | STATE] >> 4) << 2) | (child & 3)];
    nodes[node | ORIGIN] = child & ~HALF;
  }
}

const copyPatterns = (from: number, to: number) => {
  nodePairs[to >> 1] = nodePairs[from >> 1];
  nodePairs[(to >> 1) | 1] = nodePairs[(from >> 1) | 1];
  nodePairs[(to >> 1) | 2] = nodePairs[(from >> 1) | 2];
};

const applyChange = (change: number, node: number) => {
  const slot = changes[change | CHANGED_SLOT];
  nodes[node | slot | ORDER] = changes[change | ORDER];
  nodes[node | slot | COVERED] = changes[change | COVERED];
  nodes[node | (slot & HALF) | TOTAL] = changes[change | CHANGED_TOTAL];
};
