const UNREACHED = 255;
const NOT_LEFT_COLUMN = 0xeeee;
const NOT_RIGHT_COLUMN = 0x7777;

/** The cells beside a set of cells of a 4×4 board, as masks. */
function beside(cells: number): number {
  const sideways = ((cells << 1) & NOT_LEFT_COLUMN) | ((cells >> 1) & NOT_RIGHT_COLUMN);
  return (sideways | (cells << 4) | (cells >> 4)) & 0xffff;
}

function flood(cell: number, free: number): number {
  let region = 1 << cell;
  for (let last = 0; last !== region; region |= beside(region) & free) last = region;
  return region;
}

/**
 * A classic additive pattern database for the blank-first 4×4 goal: a byte for each placement, at
 * the tiles' cells packed four bits each, with the least distance over all places of the blank.
 */
export function buildBaselineTable(tiles: readonly number[]): Uint8Array {
  const distances = new Uint8Array(16 ** tiles.length).fill(UNREACHED);
  const blanksSeen = new Uint16Array(distances.length);
  const placements = tiles.reduce((count, _, index) => count * (16 - index), 1);
  // Each entry is `placement << 4 | blank`. Regions average well under three to a placement.
  const queue = new Int32Array(placements * 3);
  const home = tiles.reduce((index, tile, place) => index | (tile << (4 * place)), 0);
  const homeCells = tiles.reduce((mask, tile) => mask | (1 << tile), 0);
  distances[home] = 0;
  blanksSeen[home] = flood(0, ~homeCells);
  queue[0] = home << 4;
  for (let head = 0, tail = 1, distance = 1; head < tail; distance++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const index = queue[head] >> 4;
      let covered = 0;
      for (let place = 0; place < tiles.length; place++)
        covered |= 1 << ((index >> (4 * place)) & 15);
      const region = flood(queue[head] & 15, ~covered);
      for (let place = 0; place < tiles.length; place++) {
        const from = (index >> (4 * place)) & 15;
        for (let targets = beside(1 << from) & region; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const next = index ^ ((from ^ to) << (4 * place));
          if ((blanksSeen[next] >> from) & 1) continue;
          if (blanksSeen[next] === 0) distances[next] = distance;
          blanksSeen[next] |= flood(from, ~(covered ^ (1 << from) ^ (1 << to)));
          queue[tail++] = (next << 4) | from;
        }
      }
    }
  }
  return distances;
}
