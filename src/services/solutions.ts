import { SECOND } from '../platform/clock.js';
import { Refusal } from '../platform/refusal.js';
import type { Answer, Question } from '../solver/answer.js';
import type { Document } from '../storage/documents.js';
import type { Actor } from './actor.js';
import { answerJob } from './jobs/answer.js';
import type { Shelf } from './shelf.js';
import type { SolverService, Work } from './solver.js';

declare module '../platform/refusal.js' {
  interface RefusalReasons {
    alreadySearching: object;
  }
}

export const LONGER_SEARCH_MS = 60 * SECOND;

export type StoredAnswer = Document<Answer>;

/** Answers `/solve`, and keeps each answer for the buttons on its message. */
export class SolutionService {
  /** After a restart there is nothing left to cancel, so memory is the right place for these. */
  readonly #longerSearches = new Map<string, AbortController>();

  constructor(
    private readonly solver: SolverService,
    private readonly shelf: Shelf<Answer>,
  ) {}

  /** The puzzle must be solvable. */
  async answer(actor: Actor, question: Question, work: Partial<Work> = {}): Promise<StoredAnswer> {
    const terms = { userId: actor.userId, puzzle: question.puzzle, ...work };
    return this.keep(actor, await this.solver.run(answerJob, question, terms));
  }

  keep(actor: Actor, answer: Answer): Promise<StoredAnswer> {
    return this.shelf.put(actor, answer);
  }

  find(actor: Actor, id: string): Promise<StoredAnswer> {
    return this.shelf.get(actor, id);
  }

  isSearchingLonger(actor: Actor, id: string): boolean {
    return this.#longerSearches.has(searchKey(actor, id));
  }

  /**
   * Goes on from a stored answer. Cancelled, it gives the best that it has by then. `announce` is
   * called once the search can be cancelled.
   */
  async searchLonger(
    actor: Actor,
    { id, content: earlier }: StoredAnswer,
    announce: () => Promise<unknown>,
  ): Promise<StoredAnswer> {
    if (this.isSearchingLonger(actor, id)) throw new Refusal({ reason: 'alreadySearching' });
    const cancel = new AbortController();
    this.#longerSearches.set(searchKey(actor, id), cancel);
    try {
      await announce();
      const work = {
        lane: 'background',
        timeoutMs: LONGER_SEARCH_MS,
        signal: cancel.signal,
      } as const;
      return await this.answer(actor, { ...earlier, earlier }, work);
    } finally {
      this.#longerSearches.delete(searchKey(actor, id));
    }
  }

  /** False if this user has no such search going. */
  cancelLongerSearch(actor: Actor, id: string): boolean {
    const search = this.#longerSearches.get(searchKey(actor, id));
    search?.abort();
    return search !== undefined;
  }
}

function searchKey({ userId }: Actor, id: string): string {
  return `${userId}:${id}`;
}
