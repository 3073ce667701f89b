import { type ColumnDefinitionBuilder, type Migration, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ofRound = (column: ColumnDefinitionBuilder) =>
  column.notNull().references('rounds.id').onDelete('cascade');
const LEADERBOARD = ['scope_id', 'span', 'starts', 'mode', 'size'] as const;

export const groupPlay: Migration = {
  async up({ schema }) {
    await schema
      .createTable('server_settings')
      .addColumn('scope_id', 'text', (column) => column.primaryKey())
      .addColumn('time_zone', 'text', required)
      .execute();

    await schema
      .createTable('results')
      .addColumn('round_id', 'text', ofRound)
      .addColumn('attempt_id', 'text', required)
      .addColumn('scope_id', 'text', required)
      .addColumn('user_id', 'text')
      .addColumn('day', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('size', 'text', required)
      .addColumn('moves', 'integer', required)
      .addColumn('ms', 'bigint', required)
      .addColumn('finished_at', 'bigint', required)
      .addColumn('standing', 'text', required)
      .addColumn('ended_early', 'integer', required)
      .addColumn('points', 'integer', required)
      .addColumn('won', 'integer', required)
      .addColumn('counted', 'integer', required)
      .addPrimaryKeyConstraint('results_once_each', ['round_id', 'attempt_id'])
      .execute();
    await schema
      .createIndex('results_by_player')
      .on('results')
      .columns(['user_id', 'scope_id', 'day'])
      .execute();

    await schema
      .createTable('totals')
      .addColumn('scope_id', 'text', required)
      .addColumn('span', 'text', required)
      .addColumn('starts', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('size', 'text', required)
      .addColumn('user_id', 'text', required)
      .addColumn('points', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addPrimaryKeyConstraint('totals_by_player', ['user_id', ...LEADERBOARD])
      .execute();
    await schema
      .createIndex('totals_in_order')
      .on('totals')
      .columns([...LEADERBOARD, 'points desc', 'wins desc', 'user_id'])
      .execute();

    await schema
      .createTable('races')
      .addColumn('round_id', 'text', (column) => ofRound(column).primaryKey())
      .addColumn('duration_ms', 'integer', required)
      .addColumn('rematch_of', 'text')
      .addColumn('closes_at', 'bigint')
      .execute();
    await schema
      .createIndex('races_by_deadline')
      .on('races')
      .column('closes_at')
      .where(sql.ref('closes_at'), 'is not', null)
      .execute();

    await schema
      .createTable('cards')
      .addColumn('round_id', 'text', (column) => ofRound(column).primaryKey())
      .addColumn('locale', 'text', required)
      .addColumn('version', 'integer', required)
      .addColumn('shown_version', 'integer', required)
      .addColumn('digest', 'text')
      .addColumn('quiet_until', 'bigint', required)
      .addColumn('by_bot', 'integer', required)
      .addColumn('failures', 'integer', required)
      .execute();
    await schema
      .createIndex('cards_due')
      .on('cards')
      .column('quiet_until')
      .where(sql<boolean>`version > shown_version and by_bot = 1 and failures < 8`)
      .execute();
  },
};
