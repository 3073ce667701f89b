import { sql } from 'kysely';
import { withDatabase } from './database.js';
import { MIGRATION_TABLE, type Migrations, migrate } from './migrate.js';
import type { Database } from './schema.js';
import { openSqlite } from './sqlite.js';

export interface TableLayout {
  readonly name: string;
  readonly columns: readonly string[];
}

/**
 * The tables that these migrations make, each after those that it refers to. They are read from a
 * scratch database, so that no list can fall behind and no stranger's table is taken for ours.
 */
export function layoutOf(migrations: Migrations): Promise<TableLayout[]> {
  return withDatabase(openSqlite(':memory:'), async (db) => {
    await migrate(db, migrations);
    const tables = (await db.introspection.getTables())
      .filter(({ name, isView }) => !isView && name !== MIGRATION_TABLE)
      .map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) }));
    const visited = new Set<string>();
    const ordered: TableLayout[] = [];
    const visit = async (table: TableLayout): Promise<void> => {
      if (visited.has(table.name)) return;
      visited.add(table.name);
      const parents = await parentsOf(db, table.name);
      for (const parent of tables.filter(({ name }) => parents.includes(name))) await visit(parent);
      ordered.push(table);
    };
    for (const table of tables) await visit(table);
    return ordered;
  });
}

async function parentsOf(db: Database, table: string): Promise<string[]> {
  const keys = sql<{ table: string }>`select "table" from pragma_foreign_key_list(${table})`;
  return (await keys.execute(db)).rows.map((key) => key.table);
}
