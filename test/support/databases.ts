import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/storage/database.js';
import { scratchFolder } from './scratch.js';

export type Engine = 'sqlite' | 'postgres';

/** A server on which tests may create databases. Never DATABASE_URL, which may be a live bot's. */
const server = process.env.TEST_DATABASE_URL;

/** The engine of tests that name none. */
const DEFAULT_ENGINE: Engine = process.env.TEST_ENGINE === 'postgres' ? 'postgres' : 'sqlite';

/** Skipped, visibly, with no server; under REQUIRE_POSTGRES its tests fail instead. */
export const describePostgres = describe.skipIf(!server && !process.env.REQUIRE_POSTGRES);

/** The same suite on SQLite and on PostgreSQL. */
export function describeEachEngine(name: string, suite: (engine: Engine) => void) {
  describe(`${name} on SQLite`, () => suite('sqlite'));
  describePostgres(`${name} on PostgreSQL`, () => suite('postgres'));
}

/** Where an empty database is, for `openDatabase`. It is removed when the test ends. */
export async function freshLocation(engine: Engine = DEFAULT_ENGINE) {
  const dataDir = scratchFolder();
  if (engine === 'sqlite') return { dataDir, databaseUrl: undefined };
  const name = `slidewise_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name}`);
  onTestFinished(async () => void (await onServer(`drop database ${name} with (force)`)));
  const url = new URL(server);
  url.pathname = name;
  return { dataDir, databaseUrl: url.href };
}

/** Opens and migrates it, and closes it when the test ends. Twice stands for two processes. */
export async function openForTest(location, timeoutMs?: number) {
  const db = await openDatabase(location, timeoutMs);
  onTestFinished(() => db.destroy());
  return db;
}

export async function freshDatabase(engine: Engine = DEFAULT_ENGINE) {
  return openForTest(await freshLocation(engine));
}

/** The settings that point a bot or a command at it. */
export function environmentOf({ dataDir, databaseUrl }) {
  return { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) };
}

/** Every row of every table, in an order that is the same on both engines. */
export async function contentsOf(db) {
  const contents = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    contents[name] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return contents;
}

async function onServer(statement: string) {
  if (!server) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server for these tests');
  const client = new pg.Client(server);
  await client.connect();
  try {
    return await client.query(statement);
  } finally {
    await client.end();
  }
}
