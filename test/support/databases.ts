import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { describe, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/storage/database.js';

export type Engine = 'sqlite' | 'postgres';

/** A server on which tests may create databases. Never DATABASE_URL, which may be a live bot's. */
const server = process.env.TEST_DATABASE_URL;

/** The engine of tests that name none. */
export const DEFAULT_ENGINE: Engine =
  process.env.TEST_ENGINE === 'postgres' ? 'postgres' : 'sqlite';

/** Skipped, visibly, with no server; under REQUIRE_POSTGRES its tests fail instead. */
export const describePostgres = describe.skipIf(!server && !process.env.REQUIRE_POSTGRES);

/** The same suite on SQLite and on PostgreSQL. */
export function describeEachEngine(name: string, suite: (engine: Engine) => void) {
  describe(`${name} on SQLite`, () => suite('sqlite'));
  describePostgres(`${name} on PostgreSQL`, () => suite('postgres'));
}

/** Where an empty database is, for `openDatabase`. It is removed when the test ends. */
export async function freshLocation(engine: Engine = DEFAULT_ENGINE) {
  const dataDir = mkdtempSync(join(tmpdir(), 'slidewise-data-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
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
