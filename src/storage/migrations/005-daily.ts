import type { ColumnDefinitionBuilder, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export const daily: Migration = {
  async up({ schema }) {
    await schema.alterTable('server_settings').addColumn('changeover', 'text').execute();
    await schema.alterTable('server_settings').addColumn('daily_size', 'text').execute();

    await schema
      .createTable('dailies')
      .addColumn('round_id', 'text', (column) =>
        column.primaryKey().references('rounds.id').onDelete('cascade'),
      )
      .addColumn('scope_id', 'text', required)
      .addColumn('day', 'text', required)
      .addColumn('closes_at', 'bigint')
      .addUniqueConstraint('dailies_one_a_day', ['scope_id', 'day'])
      .execute();
    await schema.createIndex('dailies_to_close').on('dailies').column('closes_at').execute();

    await schema
      .createTable('daily_posts')
      .addColumn('scope_id', 'text', (column) => column.primaryKey())
      .addColumn('channel_id', 'text')
      .addColumn('hour', 'integer', required)
      .addColumn('role_id', 'text')
      .addColumn('locale', 'text', required)
      .addColumn('due_at', 'bigint')
      .addColumn('posted_day', 'text')
      .addColumn('sending', 'text')
      .addColumn('problem', 'text')
      .addColumn('refusals', 'integer', required)
      .execute();
    await schema.createIndex('daily_posts_due').on('daily_posts').column('due_at').execute();
  },
};
