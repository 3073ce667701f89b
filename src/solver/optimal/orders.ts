import { countBits } from './grid.js';

/**
 * An order says which of a pattern's tiles comes first, second and so on in reading order: three
 * bits for each of eight places, the first place lowest. A smaller pattern takes the last places
 * and numbers, so that the orders of k tiles have the first k! lexicographic ranks.
 */
export const PLACES = 8;

export function orderCount(tiles: number): number {
  return tiles <= 1 ? 1 : tiles * orderCount(tiles - 1);
}

/** Tile 0 in the first place, tile 1 in the second, and so on. */
const SORTED = 0o76543210;

/** @param cells The cell of each of the pattern's tiles. `covered` is their mask. */
export function orderOf(cells: readonly number[], covered: number): number {
  const unused = PLACES - cells.length;
  return cells.reduce(
    (order, cell, tile) => order | ((tile + unused) << (3 * placeOf(covered ^ (1 << cell), cell))),
    SORTED & ~(-1 << (3 * unused)),
  );
}

/** The place of a tile at `cell`, when the pattern's other tiles cover `others`. */
export function placeOf(others: number, cell: number): number {
  return PLACES - 1 - countBits(others >> cell);
}

/** The order once the tile in one place has gone to another. */
export function reorder(order: number, from: number, to: number): number {
  const out = from * 3;
  const back = to * 3;
  const rest = (order & ~(-1 << out)) | ((order >> 3) & (-1 << out));
  const later = rest & (-1 << back);
  return (rest ^ later) | (((order >> out) & 7) << back) | (later << 3);
}

/** Two halves of an order, of four places each, add to its rank independently. */
const HALF_ORDERS = 1 << 12;
export const RANK_TABLE_LENGTH = 2 * HALF_ORDERS;
let halfRanks: Uint16Array | undefined;

export function rankTable(): Uint16Array {
  halfRanks ??= new Uint16Array(RANK_TABLE_LENGTH).map((_, index) => {
    const isFirstHalf = index < HALF_ORDERS;
    const tileAt = (place: number) => (index >> (3 * place)) & 7;
    let rank = 0;
    for (let place = 0; place < 4; place++) {
      // A digit of the Lehmer code: how many smaller tiles come later.
      let digit = isFirstHalf ? tileAt(place) : 0;
      for (let other = 0; other < 4; other++) {
        if (tileAt(other) >= tileAt(place)) continue;
        if (isFirstHalf && other < place) digit--;
        if (!isFirstHalf && other > place) digit++;
      }
      rank += digit * orderCount((isFirstHalf ? 7 : 3) - place);
    }
    return rank;
  });
  return halfRanks;
}

export function rankOf(ranks: Uint16Array, order: number): number {
  return ranks[order & (HALF_ORDERS - 1)] + ranks[HALF_ORDERS + (order >> 12)];
}

/** By rank. */
export function allOrders(tiles: number): number[] {
  let orders = [SORTED];
  for (let place = PLACES - tiles; place < PLACES; place++) {
    orders = orders.flatMap((order) =>
      Array.from({ length: PLACES - place }, (_, later) => reorder(order, place + later, place)),
    );
  }
  return orders;
}
