import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator } from 'kysely';
import { MIGRATIONS } from './migrations/list.js';
import type { Database, Schema } from './schema.js';
import { sqliteDialect } from './sqlite.js';

export interface DatabaseLocation {
  readonly dataDir: string;
  readonly databaseUrl?: string;
}

/** Creates the database if need be, and brings it up to date. */
export async function openDatabase({ dataDir }: DatabaseLocation): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const db = new Kysely<Schema>({ dialect: sqliteDialect(join(dataDir, 'slidewise.sqlite')) });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
