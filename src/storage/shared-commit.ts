import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Database } from './schema.js';

/**
 * Puts the writes of one turn of the event loop in one transaction, so that they wait for the disk
 * once. A lone write waits for no company, and the slower the disk, the more writes share it.
 */
export class SharedCommit<Result> {
  #next: { writes: ((trx: Database) => Promise<Result>)[]; done: Promise<Result[]> } | undefined;

  constructor(private readonly db: Database) {}

  /** Resolves once the write is committed. If one write throws, all are undone, and all reject. */
  async run(write: (trx: Database) => Promise<Result>): Promise<Result> {
    this.#next ??= { writes: [], done: endOfTurn().then(() => this.#commit()) };
    const { writes, done } = this.#next;
    const index = writes.push(write) - 1;
    return (await done)[index];
  }

  #commit(): Promise<Result[]> {
    const writes = this.#next?.writes ?? [];
    this.#next = undefined;
    return this.db.transaction().execute(async (trx) => {
      const results: Result[] = [];
      for (const write of writes) results.push(await write(trx));
      return results;
    });
  }
}
