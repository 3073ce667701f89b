import { Refusal } from '../../platform/refusal.js';
import { cellCount, MAX_SIDE, type Shape } from '../board.js';
import { type Convention, MOVES, type Move } from '../moves.js';
import { plainText, quotable } from './plain-text.js';

const MAX_MOVES = 10_000;
export const MAX_MOVES_CHARACTERS = 100_000;
const MAX_RUN = MAX_SIDE - 1;

/** Moves as written. `whose` is there if the text says whose directions they are. */
export type WrittenMoves =
  { readonly directions: Move[]; readonly whose?: Convention } | { readonly tiles: number[] };

const SPELLINGS: Readonly<Record<Move, RegExp>> = {
  U: /:arrow_up:|up|north|[上↑⬆⇧▲🔼👆]/gu,
  D: /:arrow_down:|down|south|[下↓⬇⇩▼🔽👇]/gu,
  L: /:arrow_left:|left|west|[左←⬅⇦◀👈]/gu,
  R: /:arrow_right:|right|east|[右→➡⮕⇨▶👉]/gu,
};
const FILLER =
  /\(\d+ (?:moves?|steps?)\)|^\W*\d+ (?:moves?|steps?):|\b(?:and|then|the|moves?|steps?|slide)\b|[向往]|移[动動]?|然[后後]/gu;
const MOVERS: Readonly<Record<Convention, RegExp>> = {
  blank: /\b(?:blank|gap)\b|空[格白]/gu,
  tile: /\btiles?\b|方[块塊]/gu,
};
/** Skipping one would change the moves: a cuber's prime, or a slanted or doubled arrow. */
const UNKNOWN_MARK = /^[^'‘’]*([udlr]['’])|[↔↕↖↗↘↙⇐⇑⇓⏩⏪⏫⏬]/u;
/** What Slidewise writes above moves, in a reply or in a file after the start and the goal. */
const OWN_CAPTION = /^(?:# \p{L}+:[\d /]+\s){0,2}[#* ]*(?:moves\**, as|走法\**\()[^\d:]{1,30}:/u;
const RUN = /([udlr])(?:(?: ?[x×*^] ?)?(\d+))?/g;

export function scanMoves(text: string, shape: Shape): WrittenMoves {
  if (text.length > MAX_MOVES_CHARACTERS) throw movesTooLong();
  const plain = plainText(text);
  const bare = withoutDecoration(plain);
  const letters = MOVES.reduce(
    (spelled, move) => spelled.replace(SPELLINGS[move], move.toLowerCase()),
    bare,
  );
  const written = /\p{L}/u.test(letters)
    ? { directions: scanDirections(letters, bare), whose: moverNamedIn(plain) }
    : { tiles: scanTiles(letters, shape) };
  const { length } = written.directions ?? written.tiles;
  if (length === 0) throw new Refusal({ reason: 'noMoves' });
  if (length > MAX_MOVES) throw movesTooLong();
  return written;
}

function moverNamedIn(text: string): Convention | undefined {
  const [blank, tile] = [MOVERS.blank, MOVERS.tile].map((name) => text.search(name) >= 0);
  if (blank === tile) return undefined;
  return blank ? 'blank' : 'tile';
}

function movesTooLong(): Refusal {
  return new Refusal({
    reason: 'movesTooLong',
    moves: MAX_MOVES,
    characters: MAX_MOVES_CHARACTERS,
  });
}

function withoutDecoration(text: string): string {
  const bare = withoutNumbering(
    text
      .replace(OWN_CAPTION, '')
      .replace(/^\W{0,9}(?![udlr]+ ?:|arrow_)\p{L}[\p{L} _]{1,30}(?:=|:(?!\w+:))/u, '')
      .replace(FILLER, ' ')
      .replace(MOVERS.blank, ' ')
      .replace(MOVERS.tile, ' '),
  );
  // Between words or numbers, as in `up → left`, an arrow only leads on to the next.
  const arrowsLeadOn = /[\p{L}\d] ?→ ?[\p{L}\d]/u.test(bare) && !/[↑↓←]/.test(bare);
  return arrowsLeadOn && !/^\W*→/.test(bare) ? bare.replaceAll('→', ' ') : bare;
}

/** Drops the `1.`, `2.` and so on of a numbered list. */
function withoutNumbering(text: string): string {
  let next = 1;
  return text.replace(
    /(?<![\p{L}\d])(\d{1,5})[.):](?= ?[^\s\d]| \d)/gu,
    (marker, number: string) => {
      if (Number(number) !== next) return marker;
      next++;
      return ' ';
    },
  );
}

function scanDirections(letters: string, original: string): Move[] {
  const stray = /[\p{L}\p{N}]+/u.exec(letters.replace(RUN, ' '));
  if (stray) throw strayMove(stray[0], original);
  const mark = UNKNOWN_MARK.exec(letters);
  if (mark) throw new Refusal({ reason: 'strayMove', word: (mark.at(1) ?? mark[0]).toUpperCase() });
  return [...letters.matchAll(RUN)].flatMap(([run, letter, count = '1']) => {
    if (Number(count) < 1 || Number(count) > MAX_RUN) {
      throw new Refusal({ reason: 'badRunLength', run: quotable(run).toUpperCase(), max: MAX_RUN });
    }
    const move = MOVES['udlr'.indexOf(letter)];
    return new Array<Move>(Number(count)).fill(move);
  });
}

/** Names the whole word, where only a piece of it is at fault. */
function strayMove(piece: string, text: string): Refusal {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const isMoves = (word: string) =>
    MOVES.reduce((rest, move) => rest.replace(SPELLINGS[move], 'u'), word).replace(RUN, '') === '';
  const word = words.find((each) => !isMoves(each)) ?? piece;
  // In a long run of letters, the start of the word would not show the fault.
  return new Refusal({ reason: 'strayMove', word: quotable(word.length > 12 ? piece : word) });
}

function scanTiles(text: string, shape: Shape): number[] {
  const tile = cellCount(shape) <= 10 ? /\d/g : /\d{1,6}/g;
  return (text.match(tile) ?? []).map(Number);
}
