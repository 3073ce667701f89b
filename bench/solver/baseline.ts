import { type Board, blankCell, type Puzzle } from '../../src/puzzle/board.js';
import { isSolvable } from '../../src/puzzle/parity.js';
import { neighbourTable, OFF_BOARD } from '../../src/solver/optimal/grid.js';
import { standardForm } from '../../src/solver/standard-form.js';
import { buildBaselineTable } from './baseline-tables.js';
import { type Contender, timed } from './contender.js';

const PATTERNS = [
  [1, 2, 3],
  [4, 5, 8, 9, 12, 13],
  [6, 7, 10, 11, 14, 15],
];

/** Its tables and their reflection hold only for a 4×4 goal with the blank in a corner. */
export function suitsBaseline(puzzle: Puzzle): boolean {
  const { goal } = standardForm(puzzle.goal);
  return goal.width === 4 && goal.height === 4 && blankCell(goal) === 0 && isSolvable(puzzle);
}

/** Textbook IDA*: 6-6-3 tables, the reflected look-up, and only the immediate undo pruned. */
export function startBaseline(): Contender {
  const { result: table, ms: buildMs } = timed(
    () => new Uint8Array(Buffer.concat(PATTERNS.map(buildBaselineTable))),
  );
  const solveStandard = createSearch(table);
  return {
    name: 'baseline',
    tables: { bytes: table.length, buildMs },
    async solve({ start, goal }) {
      const { result, ms } = timed(() => solveStandard(standardForm(goal).toStandard(start)));
      return { ...result, lowerBound: result.length, ms };
    },
  };
}

function createSearch(table: Uint8Array): (start: Board) => { length: number; nodes: number } {
  const neighbours = neighbourTable({ width: 4, height: 4 });
  const mirror = Uint8Array.from({ length: 16 }, (_, cell) => (cell >> 2) | ((cell & 3) << 2));
  const patternOf = new Uint8Array(16);
  const shiftOf = new Uint8Array(16);
  for (const [pattern, tiles] of PATTERNS.entries()) {
    for (const [place, tile] of tiles.entries()) {
      patternOf[tile] = pattern;
      shiftOf[tile] = 4 * place;
    }
  }
  const tableStarts = PATTERNS.map((_, pattern) =>
    PATTERNS.slice(0, pattern).reduce((sum, tiles) => sum + 16 ** tiles.length, 0),
  );
  const cells = new Uint8Array(16);
  /** Where in `table` each pattern is now, on the board and on its reflection. */
  const direct = new Int32Array(PATTERNS.length);
  const reflected = new Int32Array(PATTERNS.length);
  let nodes = 0;

  function search(blank: number, previous: number, left: number, h: number, hr: number): boolean {
    if (h === 0) return true;
    for (let move = 0; move < 4; move++) {
      const cell = neighbours[blank * 4 + move];
      if (cell === OFF_BOARD || cell === previous) continue;
      nodes++;
      const tile = cells[cell];
      const pattern = patternOf[tile];
      const index = direct[pattern];
      const next = index + ((blank - cell) << shiftOf[tile]);
      const nextH = h - table[index] + table[next];
      if (nextH >= left) continue;
      const twin = mirror[tile];
      const twinPattern = patternOf[twin];
      const twinIndex = reflected[twinPattern];
      const twinNext = twinIndex + ((mirror[blank] - mirror[cell]) << shiftOf[twin]);
      const nextHr = hr - table[twinIndex] + table[twinNext];
      if (nextHr >= left) continue;
      cells[blank] = tile;
      direct[pattern] = next;
      reflected[twinPattern] = twinNext;
      if (search(cell, blank, left - 1, nextH, nextHr)) return true;
      cells[cell] = tile;
      direct[pattern] = index;
      reflected[twinPattern] = twinIndex;
    }
    return false;
  }

  return (start) => {
    cells.set(start.cells);
    direct.set(tableStarts);
    reflected.set(tableStarts);
    for (const [cell, tile] of start.cells.entries()) {
      if (tile === 0) continue;
      direct[patternOf[tile]] += cell << shiftOf[tile];
      reflected[patternOf[mirror[tile]]] += mirror[cell] << shiftOf[mirror[tile]];
    }
    const [h, hr] = [direct, reflected].map((at) => at.reduce((sum, i) => sum + table[i], 0));
    nodes = 0;
    let length = Math.max(h, hr);
    while (!search(blankCell(start), OFF_BOARD, length, h, hr)) length += 2;
    return { length, nodes };
  };
}
