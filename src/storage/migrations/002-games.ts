import { type ColumnDefinitionBuilder, type Migration, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

export const games: Migration = {
  async up({ schema }) {
    await schema
      .createTable('rounds')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('mode', 'text', required)
      .addColumn('scope_id', 'text', required)
      .addColumn('host_id', 'text')
      .addColumn('width', 'integer', required)
      .addColumn('height', 'integer', required)
      .addColumn('start', 'text', required)
      .addColumn('goal', 'text', required)
      .addColumn('difficulty', 'text', required)
      .addColumn('par_moves', 'text', required)
      .addColumn('par_optimal', 'integer', required)
      .addColumn('take_turns', 'integer', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('ends_at', 'bigint')
      .addColumn('channel_id', 'text')
      .addColumn('message_id', 'text')
      .execute();
    await schema
      .createIndex('rounds_by_scope')
      .on('rounds')
      .columns(['scope_id', 'ends_at'])
      .execute();
    await schema.createIndex('rounds_by_host').on('rounds').column('host_id').execute();

    await schema
      .createTable('attempts')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('round_id', 'text', partOf('rounds'))
      .addColumn('scope_id', 'text', required)
      .addColumn('owner_id', 'text')
      .addColumn('entry', 'integer', required)
      .addColumn('fresh', 'integer', required)
      .addColumn('ranked', 'integer', required)
      .addColumn('started_at', 'bigint', required)
      .addColumn('status', 'text', required)
      .addColumn('revision', 'integer', required)
      .addColumn('moves', 'text', required)
      .addColumn('earlier_runs', 'text', required)
      .addColumn('undoable', 'text', required)
      .addColumn('last_button', 'text')
      .addColumn('last_mover_id', 'text')
      .addColumn('hint', 'text')
      .addColumn('hints_used', 'integer', required)
      .addColumn('typed', 'integer', required)
      .addColumn('counted_moves', 'integer', required)
      .addColumn('for_record', 'integer', required)
      .addColumn('finished_at', 'bigint')
      .addColumn('due_at', 'bigint')
      .addColumn('verdicts', 'text')
      .addUniqueConstraint('attempts_one_per_entry', ['round_id', 'owner_id', 'entry'])
      .execute();
    await schema
      .createIndex('attempts_by_player')
      .on('attempts')
      .columns(['owner_id', 'status', 'scope_id', 'finished_at'])
      .execute();
    await schema
      .createIndex('attempts_by_due_time')
      .on('attempts')
      .column('due_at')
      .where(sql.ref('due_at'), 'is not', null)
      .execute();

    await schema
      .createTable('presses')
      .addColumn('attempt_id', 'text', partOf('attempts'))
      .addColumn('interaction_id', 'text', required)
      .addColumn('revision', 'integer', required)
      .addColumn('moves', 'text', required)
      .addColumn('user_id', 'text')
      .addPrimaryKeyConstraint('presses_once_each', ['attempt_id', 'interaction_id'])
      .execute();
    await schema
      .createIndex('presses_by_user')
      .on('presses')
      .column('user_id')
      .where(sql.ref('user_id'), 'is not', null)
      .execute();
  },
};
