import type { Migration } from 'kysely';

export const tileEmojis: Migration = {
  async up({ schema }) {
    await schema
      .createTable('tile_emojis')
      .addColumn('application_id', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('emoji_id', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('tile_emojis_key', ['application_id', 'name'])
      .execute();
  },
};
