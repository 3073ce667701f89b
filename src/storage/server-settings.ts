import { type Day, DEFAULT_TIME_ZONE, dayOf } from '../games/calendar.js';
import type { Database } from './schema.js';

export interface ServerSettingsTables {
  server_settings: { scope_id: string; time_zone: string };
}

/** A server or DM with no row has the defaults. */
export class ServerSettingsRepository {
  constructor(private readonly db: Database) {}

  /** The date that it is there at that time. */
  async dayAt(scopeId: string, at: number): Promise<Day> {
    return dayOf(at, await this.timeZone(scopeId));
  }

  async timeZone(scopeId: string): Promise<string> {
    const row = await this.db
      .selectFrom('server_settings')
      .select('time_zone')
      .where('scope_id', '=', scopeId)
      .executeTakeFirst();
    return row?.time_zone ?? DEFAULT_TIME_ZONE;
  }
}

/** Makes the other transactions that call this for the same server wait until `trx` ends. */
export async function lockServer(trx: Database, scopeId: string): Promise<void> {
  await trx
    .insertInto('server_settings')
    .values({ scope_id: scopeId, time_zone: DEFAULT_TIME_ZONE })
    .onConflict((conflict) => conflict.column('scope_id').doUpdateSet({ scope_id: scopeId }))
    .execute();
}
