import { CompiledQuery, type KyselyPlugin } from 'kysely';
import { isPostgres } from '../../src/storage/migrate.js';
import type { Database } from '../../src/storage/schema.js';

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
