import type { Move } from '../puzzle/moves.js';
import type { Technique } from './result.js';

/** What the searches have established about one puzzle so far. Each builds on the others' work. */
export class Progress {
  nodes = 0;
  #best: readonly Move[] | undefined;
  #foundBy: Technique | undefined;
  #lowerBound = 0;

  get best(): readonly Move[] | undefined {
    return this.#best;
  }

  get foundBy(): Technique | undefined {
    return this.#foundBy;
  }

  get lowerBound(): number {
    return this.#lowerBound;
  }

  get proven(): boolean {
    return this.#best !== undefined && this.#best.length <= this.#lowerBound;
  }

  /** Keeps the solution if it is the shortest yet. */
  offer(moves: readonly Move[], foundBy?: Technique): void {
    if (this.#best !== undefined && moves.length >= this.#best.length) return;
    this.#best = moves;
    this.#foundBy = foundBy;
  }

  /** Records a proof that no solution is shorter than `length`. */
  proveAtLeast(length: number): void {
    this.#lowerBound = Math.max(this.#lowerBound, length);
  }
}
