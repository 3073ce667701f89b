import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompiledQuery, type KyselyPlugin, sql } from 'kysely';
import { HOUR } from '../../src/platform/clock.js';
import { connect, openDatabase, withDatabase } from '../../src/storage/database.js';
import { isPostgres } from '../../src/storage/migrate.js';
import type { Database } from '../../src/storage/schema.js';

/** A database of its own, on that PostgreSQL server or else in SQLite, which is removed after. */
export async function withScratchDatabase(
  server: string | undefined,
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'slidewise-bench-'));
  try {
    if (!server) return await withDatabase(openDatabase({ dataDir }), work);
    await withDatabase(connect({ dataDir, databaseUrl: server }), async (admin) => {
      const name = `slidewise_bench_${randomUUID().replaceAll('-', '')}`;
      const url = new URL(server);
      url.pathname = name;
      await sql`create database ${sql.id(name)}`.execute(admin);
      try {
        await withDatabase(openDatabase({ dataDir, databaseUrl: url.href }, HOUR), work);
      } finally {
        await sql`drop database ${sql.id(name)} with (force)`.execute(admin);
      }
    });
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** The engine's own plan for each query that `work` makes, as one line. */
export async function plansOf(
  db: Database,
  work: (db: Database) => Promise<unknown>,
): Promise<string[]> {
  const queries: CompiledQuery[] = [];
  const recorder: KyselyPlugin = {
    transformQuery({ node, queryId }) {
      queries.push(db.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: async ({ result }) => result,
  };
  await work(db.withPlugin(recorder));
  const [explain, column] = isPostgres(db)
    ? ['explain (costs off)', 'QUERY PLAN']
    : ['explain query plan', 'detail'];
  const plans: string[] = [];
  for (const query of queries) {
    const asked = CompiledQuery.raw(`${explain} ${query.sql}`, [...query.parameters]);
    const { rows } = await db.executeQuery<Record<string, string>>(asked);
    const steps = rows.map((row) => row[column].trim());
    plans.push(steps.filter((step) => !/^[A-Za-z ]+: /.test(step)).join(' '));
  }
  return plans;
}
