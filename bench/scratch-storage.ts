import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { HOUR } from '../src/platform/clock.js';
import {
  connect,
  type DatabaseLocation,
  openDatabase,
  withDatabase,
} from '../src/storage/database.js';
import type { Database } from '../src/storage/schema.js';

export interface Engine {
  readonly name: string;
  /** The address of a PostgreSQL server on which databases may be created. */
  readonly server?: string;
}

export interface ScratchStorage extends DatabaseLocation {
  readonly name: string;
  readonly db: Database;
}

export const SQLITE: Engine = { name: 'SQLite' };

export function engines(): Engine[] {
  const server = process.env.TEST_DATABASE_URL;
  return server ? [SQLITE, { name: 'PostgreSQL', server }] : [SQLITE];
}

/** A data folder and a migrated database of their own, which are removed after. */
export async function withScratchStorage<Result>(
  { name, server }: Engine,
  work: (storage: ScratchStorage) => Promise<Result>,
): Promise<Result> {
  const dataDir = await mkdtemp(join(tmpdir(), 'slidewise-bench-'));
  const use = (databaseUrl?: string) =>
    withDatabase(openDatabase({ dataDir, databaseUrl }, HOUR), (db) =>
      work({ name, dataDir, databaseUrl, db }),
    );
  try {
    if (!server) return await use();
    return await withDatabase(connect({ dataDir, databaseUrl: server }), async (admin) => {
      const database = `slidewise_bench_${randomUUID().replaceAll('-', '')}`;
      const url = new URL(server);
      url.pathname = database;
      await sql`create database ${sql.id(database)}`.execute(admin);
      try {
        return await use(url.href);
      } finally {
        await sql`drop database ${sql.id(database)} with (force)`.execute(admin);
      }
    });
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
