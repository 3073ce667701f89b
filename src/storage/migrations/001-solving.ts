import type { Migration } from 'kysely';

export const solving: Migration = {
  async up({ schema }) {
    for (const table of ['solutions', 'saved_commands']) {
      await schema
        .createTable(table)
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('user_id', 'text', (column) => column.notNull())
        .addColumn('scope_id', 'text', (column) => column.notNull())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .addColumn('content', 'text', (column) => column.notNull())
        .execute();
      for (const column of ['created_at', 'user_id', 'scope_id']) {
        await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
      }
    }
    await schema
      .createTable('preferences')
      .addColumn('user_id', 'text', (column) => column.primaryKey())
      .addColumn('notation', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('leases')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('holder', 'text', (column) => column.notNull())
      .addColumn('expires_at', 'bigint', (column) => column.notNull())
      .execute();
  },
};
