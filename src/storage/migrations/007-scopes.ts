import type { Migration } from 'kysely';

export const scopes: Migration = {
  async up({ schema }) {
    await schema
      .createTable('scopes')
      .addColumn('scope_id', 'text', (column) => column.primaryKey())
      .addColumn('had_bot', 'integer', (column) => column.notNull())
      .addColumn('last_used_at', 'bigint', (column) => column.notNull())
      .addColumn('erase_at', 'bigint')
      .execute();
  },
};
