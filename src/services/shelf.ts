import { type Clock, DAY, HOUR } from '../platform/clock.js';
import { type Random, randomId } from '../platform/random.js';
import { Refusal } from '../platform/refusal.js';
import type { Document, DocumentRepository } from '../storage/documents.js';
import type { Actor } from './actor.js';
import type { Sweep } from './sweeper.js';

declare module '../platform/refusal.js' {
  interface RefusalReasons {
    noLongerKept: { days: number; perUser: number };
  }
}

const KEPT_DAYS = 90;
const KEPT_PER_USER = 2000;

/** Keeps what a message's buttons refer to, for 90 days: each user's newest, up to a cap. */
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
    if (!document)
      throw new Refusal({ reason: 'noLongerKept', days: KEPT_DAYS, perUser: KEPT_PER_USER });
    return document;
  }

  sweep(name: string): Sweep {
    const run = async () => {
      await this.documents.dropOlderThan(this.clock.now() - KEPT_DAYS * DAY);
      await this.documents.keepNewestOfEachUser(KEPT_PER_USER);
    };
    return { name, everyMs: HOUR, run };
  }
}
