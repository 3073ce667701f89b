import { BLANK, type Board, blankCell, type Puzzle } from '../puzzle/board.js';
import { applyMoves, type Move } from '../puzzle/moves.js';
import { Tray } from './board-picture.js';
import { type Box, drawText } from './canvas.js';
import { GifFilm, type Sprite } from './gif-film.js';
import { COLOURS } from './palette.js';
import { drawTile, type TileLook } from './tile.js';

/** Discord's limit on a file, unless an interaction names another. */
export const MAX_GIF_BYTES = 10 * 1024 * 1024;

/** Over all frames, which bounds the time that a film takes. */
const PIXEL_BUDGET = 16_000_000;
const MAX_FRAMES = 1200;
/** Browsers slow down any shorter frame. */
const FRAME_MS = 20;
const FIRST_HOLD_MS = 1200;
const LAST_HOLD_MS = 2500;
const FOOTER_HEIGHT = 40;
const COUNT_BOX = { width: 128, height: 24 };
const MAX_SLIDE_FRAMES = 7;
const JUMPS_BETWEEN_COUNTS = 12;

export interface Animation {
  readonly gif: Uint8Array;
  /** Above 1 when the solution is too long for a frame a move. */
  readonly movesPerFrame: number;
}

/** A looping GIF of legal moves, of at most `maxBytes` however many there are. */
export function animate(
  puzzle: Puzzle,
  moves: readonly Move[],
  maxBytes = MAX_GIF_BYTES,
): Animation {
  for (let pixels = PIXEL_BUDGET; ; pixels /= 2) {
    const animation = new Animator(puzzle, moves).film(pixels);
    if (animation.gif.length <= maxBytes) return animation;
    if (animation.movesPerFrame >= moves.length && pixels < 1) {
      throw new RangeError(`Not even the first and last boards fit in ${maxBytes} bytes`);
    }
  }
}

class Animator {
  readonly #tray: Tray;
  readonly #film: GifFilm;
  readonly #footer: Box;
  readonly #tiles = new Map<string, Sprite>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly moves: readonly Move[],
  ) {
    this.#tray = new Tray(puzzle.start, puzzle.start.cells.length > 25 ? 440 : 320);
    const { width, height } = this.#tray;
    this.#footer = { x: 0, y: height, width, height: FOOTER_HEIGHT };
    this.#film = new GifFilm(width, height + FOOTER_HEIGHT);
  }

  film(pixelBudget: number): Animation {
    const { start } = this.puzzle;
    const whole = { ...this.#footer, y: 0, height: this.#footer.y + FOOTER_HEIGHT };
    this.#film.fill(whole, COLOURS.tray);
    for (const cell of start.cells.keys()) this.#drawCell(start, cell);
    this.#drawCount(0);
    this.#film.shoot(whole, FIRST_HOLD_MS);

    const count = Math.max(1, this.moves.length);
    const pixelsToSlide = pixelBudget / count - area(this.#footer);
    const slideFrames = Math.floor(
      Math.min(
        MAX_SLIDE_FRAMES,
        MAX_FRAMES / count - 1,
        pixelsToSlide / (2 * this.#tray.side ** 2),
      ),
    );
    const movesPerFrame = slideFrames > 1 ? 1 : this.#strideWithin(pixelBudget);
    if (slideFrames > 1) this.#slide(slideFrames);
    else this.#jump(movesPerFrame);

    this.#drawCount(this.moves.length);
    this.#film.shoot(this.#footer, LAST_HOLD_MS);
    return { gif: this.#film.finish(), movesPerFrame };
  }

  #slide(frames: number): void {
    // A short solution is there to be followed, and a long one to be watched.
    const restMs = Math.max(FRAME_MS, Math.min(360, 6000 / this.moves.length));
    for (const { before, after, done } of this.#strides(1)) {
      const [from, to] = [after, before].map((board) => this.#tray.cell(blankCell(board)));
      const tile = before.cells[blankCell(after)];
      const patch = enclose([from, to]);
      for (let frame = 1; frame < frames; frame++) {
        const eased = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
        const x = Math.round(from.x + (to.x - from.x) * eased);
        const y = Math.round(from.y + (to.y - from.y) * eased);
        this.#film.fill(patch, COLOURS.tray);
        this.#film.paste(this.#tile(tile, 'moved'), { x, y });
        this.#film.shoot(patch, FRAME_MS);
      }
      this.#settle(before, after, FRAME_MS);
      this.#drawCount(done);
      this.#film.shoot(this.#footer, restMs);
    }
  }

  #jump(stride: number): void {
    const delayMs = Math.max(FRAME_MS, Math.min(120, (30_000 * stride) / this.moves.length));
    for (const { before, after, done } of this.#strides(stride)) {
      this.#settle(before, after, delayMs);
      if (done % (stride * JUMPS_BETWEEN_COUNTS) === 0) {
        this.#drawCount(done);
        this.#film.shoot(this.#footer, FRAME_MS);
      }
    }
  }

  /** The fewest moves a frame, or nearly, that keep to both the frames and the pixels allowed. */
  #strideWithin(pixelBudget: number): number {
    let stride = Math.max(1, Math.ceil(this.moves.length / MAX_FRAMES));
    for (; stride < this.moves.length; stride = Math.ceil(stride * 1.4)) {
      let pixels = 0;
      for (const { before, after } of this.#strides(stride)) {
        const cells = changedCells(before, after).map((cell) => this.#tray.cell(cell));
        pixels += area(enclose(cells)) + area(this.#footer) / JUMPS_BETWEEN_COUNTS;
      }
      if (pixels <= pixelBudget) break;
    }
    return stride;
  }

  *#strides(stride: number): Generator<{ before: Board; after: Board; done: number }> {
    let before = this.puzzle.start;
    for (let first = 0; first < this.moves.length; first += stride) {
      const moves = this.moves.slice(first, first + stride);
      const after = applyMoves(before, moves);
      yield { before, after, done: first + moves.length };
      before = after;
    }
  }

  #settle(before: Board, after: Board, delayMs: number): void {
    const cells = changedCells(before, after);
    for (const cell of cells) this.#drawCell(after, cell);
    this.#film.shoot(enclose(cells.map((cell) => this.#tray.cell(cell))), delayMs);
  }

  #drawCell(board: Board, cell: number): void {
    const [tile, box] = [board.cells[cell], this.#tray.cell(cell)];
    const look = this.puzzle.goal.cells[cell] === tile ? 'home' : 'away';
    if (tile === BLANK) this.#film.fill(box, COLOURS.tray);
    else this.#film.paste(this.#tile(tile, look), box);
  }

  #tile(tile: number, look: TileLook): Sprite {
    const { side } = this.#tray;
    const key = `${tile} ${look}`;
    const sprite =
      this.#tiles.get(key) ??
      this.#film.sprite(side, side, (pen, box) => drawTile(pen, box, tile, look));
    this.#tiles.set(key, sprite);
    return sprite;
  }

  #drawCount(done: number): void {
    const { y, width } = this.#footer;
    const total = this.moves.length;
    const edge = this.#tray.margin + 4;
    const bar = { x: edge, y: y + 26, width: width - 2 * edge, height: 4 };
    this.#film.fill(bar, COLOURS.blueEdge);
    const filled = Math.round(bar.width * (total === 0 ? 1 : done / total));
    this.#film.fill({ ...bar, width: filled }, COLOURS.amber);
    const style = { size: 18, colour: COLOURS.white };
    const count = this.#film.sprite(
      Math.min(width, COUNT_BOX.width),
      COUNT_BOX.height,
      (pen, box) => drawText(pen, `${done}/${total}`, box.width / 2, 10, style),
    );
    this.#film.paste(count, { x: Math.floor((width - count.width) / 2), y });
  }
}

/** Never none: the blank's cell counts even if the moves between came full circle. */
function changedCells(before: Board, after: Board): number[] {
  return [...after.cells.keys()].filter(
    (cell) => after.cells[cell] !== before.cells[cell] || after.cells[cell] === BLANK,
  );
}

function enclose(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

function area({ width, height }: Box): number {
  return width * height;
}
