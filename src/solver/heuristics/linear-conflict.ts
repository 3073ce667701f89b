import { BLANK, type Board, cellsByTile } from '../../puzzle/board.js';
import type { Heuristic } from './heuristic.js';
import { manhattan } from './manhattan.js';

/**
 * Tiles in their home row or column cannot pass each other inside it. All but the longest run
 * that is already in order must step out and back: two moves each beyond Manhattan distance.
 */
export class LineConflicts {
  readonly #width: number;
  readonly #height: number;
  readonly #homeRows: Int8Array;
  readonly #homeColumns: Int8Array;
  /** The lowest last place of an ordered run of each length. */
  readonly #runEnds: Int8Array;

  constructor(goal: Board) {
    const homes = cellsByTile(goal);
    this.#width = goal.width;
    this.#height = goal.height;
    this.#homeRows = Int8Array.from(homes, (home) => Math.floor(home / goal.width));
    this.#homeColumns = Int8Array.from(homes, (home) => home % goal.width);
    this.#homeRows[BLANK] = -1;
    this.#homeColumns[BLANK] = -1;
    this.#runEnds = new Int8Array(Math.max(goal.width, goal.height));
  }

  inRow(cells: ArrayLike<number>, row: number): number {
    const width = this.#width;
    return this.#inLine(cells, row * width, 1, width, row, this.#homeRows, this.#homeColumns);
  }

  inColumn(cells: ArrayLike<number>, column: number): number {
    const lines = this.#homeColumns;
    return this.#inLine(cells, column, this.#width, this.#height, column, lines, this.#homeRows);
  }

  #inLine(
    cells: ArrayLike<number>,
    first: number,
    stride: number,
    length: number,
    line: number,
    homeLines: Int8Array,
    homePlaces: Int8Array,
  ): number {
    const runEnds = this.#runEnds;
    let longest = 0;
    let outOfOrder = 0;
    for (let index = 0; index < length; index++) {
      const tile = cells[first + index * stride];
      if (homeLines[tile] !== line) continue;
      let run = longest;
      while (run > 0 && runEnds[run - 1] > homePlaces[tile]) run--;
      runEnds[run] = homePlaces[tile];
      if (run === longest) longest++;
      else outOfOrder++;
    }
    return 2 * outOfOrder;
  }
}

export const linearConflict: Heuristic = (goal) => {
  const distance = manhattan(goal);
  const conflicts = new LineConflicts(goal);
  return (cells) => {
    let moves = distance(cells);
    for (let row = 0; row < goal.height; row++) moves += conflicts.inRow(cells, row);
    for (let column = 0; column < goal.width; column++) moves += conflicts.inColumn(cells, column);
    return moves;
  };
};
