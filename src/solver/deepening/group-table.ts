import { cellCount, type Shape } from '../../puzzle/board.js';
import { MOVES, neighbour } from '../../puzzle/moves.js';
import type { TableBuilder, TableSpec } from '../tables/table.js';

/**
 * A pattern table for up to 31 cells: the moves that a group of tiles needs to get home, when
 * other tiles move for free. A byte's index has one digit for each tile: its cell.
 */
export const groupTableBuilder: TableBuilder = {
  kind: 'group1',
  build(spec, onProgress) {
    const homes = spec.parameters;
    const cells = cellCount(spec);
    const everywhere = 2 ** cells - 1;
    const spread = spreader(spec);
    const placeValues = homes.map((_, tile) => cells ** tile);
    const distances = new Uint8Array(cells ** homes.length);
    // Sets of cells for the blank. An index is reached only at odd distances or only at even,
    // so one array can hold both the level in hand and the next.
    const settled = new Int32Array(distances.length);
    const reached = new Int32Array(distances.length);
    const dueAt = new Int8Array(distances.length).fill(-1);
    const goal = homes.reduce((index, home, tile) => index + home * placeValues[tile], 0);
    reached[goal] = everywhere;
    dueAt[goal] = 0;

    const places = new Int32Array(homes.length);
    const placements = homes.reduce((product, _, tile) => product * (cells - tile), 1);
    let done = 0;
    for (let distance = 0; dueAt.includes(distance); distance++) {
      for (let at = dueAt.indexOf(distance); at >= 0; at = dueAt.indexOf(distance, at + 1)) {
        let free = everywhere;
        for (let tile = 0, rest = at; tile < places.length; tile++, rest = (rest / cells) | 0) {
          places[tile] = rest % cells;
          free &= ~(1 << places[tile]);
        }
        let region = reached[at] & free & ~settled[at];
        for (let before = 0; region !== before; ) {
          before = region;
          region |= spread(region) & free;
        }
        if (settled[at] === 0) {
          distances[at] = distance;
          done++;
        }
        settled[at] |= region;
        for (let tile = 0; tile < places.length; tile++) {
          const from = 1 << places[tile];
          for (let targets = spread(from) & region; targets !== 0; targets &= targets - 1) {
            const to = 31 - Math.clz32(targets & -targets);
            const next = at + (to - places[tile]) * placeValues[tile];
            if (settled[next] & from) continue;
            reached[next] |= from;
            dueAt[next] = distance + 1;
          }
        }
      }
      onProgress(done / placements);
    }
    return distances;
  },
};

export function groupTableSpec({ width, height }: Shape, homes: readonly number[]): TableSpec {
  return { kind: groupTableBuilder.kind, width, height, parameters: homes };
}

/** Takes a set of cells to the set of their neighbours. */
function spreader(shape: Shape): (cells: number) => number {
  const { width } = shape;
  const [up, down, left, right] = MOVES.map((move) =>
    Array.from({ length: cellCount(shape) }, (_, cell) =>
      neighbour(shape, cell, move) === undefined ? 0 : 1 << cell,
    ).reduce((set, bit) => set | bit),
  );
  return (cells) =>
    ((cells & up) >> width) |
    ((cells & down) << width) |
    ((cells & left) >> 1) |
    ((cells & right) << 1);
}
