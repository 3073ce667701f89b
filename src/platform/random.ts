import { randomInt } from 'node:crypto';

/** A uniform integer from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export const secureRandom: Random = (bound) => randomInt(bound);

/** Repeatable and guessable: for tests, benchmarks and `--seed`, never for a ranked board. */
export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  return (bound) => {
    // A Weyl sequence, scrambled by MurmurHash3's finaliser.
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

const ID_ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyz';

/** The default length gives 82 bits: an id can be neither guessed nor repeated. */
export function randomId(random: Random, length = 16): string {
  return Array.from({ length }, () => ID_ALPHABET[random(ID_ALPHABET.length)]).join('');
}
