import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { SECOND } from '../platform/clock.js';
import { migrate } from './migrate.js';
import { asPostgresFault, postgresDialect, whyCannotConnect } from './postgres.js';
import type { Database, Schema } from './schema.js';
import { asSqliteFault, openSqlite, whyCannotOpen } from './sqlite.js';

/** How long the bot waits for PostgreSQL to give it a connection, or to run one statement. */
const TIMEOUT_MS = 10 * SECOND;

export interface DatabaseLocation {
  readonly dataDir: string;
  readonly databaseUrl?: string;
}

export function sqliteFileIn(dataDir: string): string {
  return join(dataDir, 'slidewise.sqlite');
}

/** Creates the database if need be, and brings it up to date. */
export async function openDatabase(
  location: DatabaseLocation,
  timeoutMs = TIMEOUT_MS,
): Promise<Database> {
  await withDatabase(connect(location), (db) => db.transaction().execute((trx) => migrate(trx)));
  return connect(location, timeoutMs);
}

/** Takes the schema as it finds it. */
export async function connect(
  { dataDir, databaseUrl }: DatabaseLocation,
  timeoutMs?: number,
): Promise<Database> {
  if (databaseUrl) return connectToPostgres(databaseUrl, timeoutMs);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw whyCannotOpen(dataDir, error);
  }
  return openSqlite(sqliteFileIn(dataDir));
}

/** For one task, after which the database is closed. What an admin can mend is a `StorageFault`. */
export async function withDatabase<Result>(
  opening: Promise<Database>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await opening;
  try {
    return await work(db);
  } catch (error) {
    throw asPostgresFault(error) ?? asSqliteFault(error) ?? error;
  } finally {
    await db.destroy();
  }
}

export async function ping(db: Database): Promise<void> {
  await sql`select 1`.execute(db);
}

async function connectToPostgres(url: string, timeoutMs?: number): Promise<Database> {
  const db = new Kysely<Schema>({ dialect: postgresDialect(url, timeoutMs) });
  try {
    await ping(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw whyCannotConnect(error);
  }
}
