import { type Clock, DAY, HOUR } from '../platform/clock.js';
import { type Random, randomId } from '../platform/random.js';
import { Refusal } from '../platform/refusal.js';
import type { Document, DocumentRepository } from '../storage/documents.js';
import type { Actor } from './actor.js';
import type { Sweep } from './sweeper.js';

declare module '../platform/refusal.js' {
  interface RefusalReasons {
    noLongerKept: { days: number };
  }
}

const KEPT_DAYS = 90;

/** Keeps what a message's buttons refer to, for 90 days. */
export class Shelf<Content> {
  constructor(
    private readonly documents: DocumentRepository<Content>,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {}

  async put({ userId, scopeId }: Actor, content: Content): Promise<Document<Content>> {
    const document = {
      id: randomId(this.random),
      userId,
      scopeId,
      createdAt: this.clock.now(),
      content,
    };
    await this.documents.add(document);
    return document;
  }

  async get({ scopeId }: Actor, id: string): Promise<Document<Content>> {
    const document = await this.documents.find(id, scopeId);
    if (!document) throw new Refusal({ reason: 'noLongerKept', days: KEPT_DAYS });
    return document;
  }

  sweep(name: string): Sweep {
    const run = () => this.documents.dropOlderThan(this.clock.now() - KEPT_DAYS * DAY);
    return { name, everyMs: HOUR, run };
  }
}
