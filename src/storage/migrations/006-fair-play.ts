import { type Migration, sql } from 'kysely';

export const fairPlay: Migration = {
  async up({ schema }) {
    await schema
      .createTable('forfeits')
      .addColumn('round_id', 'text', (column) =>
        column.notNull().references('rounds.id').onDelete('cascade'),
      )
      .addColumn('user_id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('forfeits_once_each', ['round_id', 'user_id'])
      .execute();
    await schema
      .createIndex('rounds_by_start')
      .on('rounds')
      .columns(['start', 'ends_at'])
      .where(sql.ref('ends_at'), 'is not', null)
      .execute();
  },
};
