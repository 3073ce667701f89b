import type { Round, RoundCard } from '../../games/round.js';
import type { Database } from '../schema.js';
import { readRound, roundRow } from './rows.js';

export class RoundRepository {
  constructor(private readonly db: Database) {}

  async add(round: Round): Promise<void> {
    await this.db.insertInto('rounds').values(roundRow(round)).execute();
  }

  /** An id opens nothing outside the server or DM in which it was made. */
  async find(id: string, scopeId: string): Promise<Round | undefined> {
    const row = await this.db
      .selectFrom('rounds')
      .selectAll()
      .where('id', '=', id)
      .where('scope_id', '=', scopeId)
      .executeTakeFirst();
    return row && readRound(row);
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('rounds').where('id', '=', id).execute();
  }

  async setCard(id: string, { channelId, messageId }: RoundCard): Promise<void> {
    await this.db
      .updateTable('rounds')
      .set({ channel_id: channelId, message_id: messageId })
      .where('id', '=', id)
      .execute();
  }
}
