import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { connect, withDatabase } from '../../src/storage/database.js';
import { appliedMigrations, isPostgres, migrate } from '../../src/storage/migrate.js';
import { MIGRATIONS } from '../../src/storage/migrations/list.js';
import { slidewise } from '../support/cli.js';
import {
  contentsOf,
  describeEachEngine,
  describePostgres,
  environmentOf,
  freshLocation,
  openForTest,
} from '../support/databases.js';
import { scratchFolder } from '../support/scratch.js';

const run = (location, ...args) => slidewise(args, { environment: environmentOf(location) });
const newFile = () => join(scratchFolder(), 'backup.sqlite');
const contentsAt = (location) => withDatabase(connect(location), contentsOf);
const documentRow = (id, content = `"it's ${id} 十五 🧩"`) => ({
  id: String(id),
  user_id: '1',
  scope_id: '2',
  created_at: 1_798_674_278_123,
  content,
});

/** More rows than one batch holds, and not a whole number of batches. */
async function filled(engine) {
  const location = await freshLocation(engine);
  const db = await openForTest(location);
  const rows = Array.from({ length: 777 }, (_, id) => documentRow(id));
  await db.insertInto('solutions').values(rows).execute();
  await db.insertInto('preferences').values({ user_id: '1', notation: 'tile' }).execute();
  return { location, db };
}

describeEachEngine('a backup', (engine) => {
  test('is one private file that restores every row', async () => {
    const { location, db } = await filled(engine);
    const [file, target] = [newFile(), await freshLocation(engine)];
    expect((await run(location, 'backup', file)).out).toContain('rows: 778');
    expect((await run(target, 'restore', file)).out).toContain('rows: 778');
    expect(await contentsOf(await openForTest(target))).toEqual(await contentsOf(db));
    expect(readdirSync(dirname(file))).toEqual(['backup.sqlite']);
    expect(statSync(file).mode & 0o077).toBe(0);
  });

  test('holds one moment of a database that is being written to', async () => {
    const { location, db } = await filled(engine);
    let id = 1000;
    const addPair = () =>
      db.transaction().execute(async (trx) => {
        await trx.insertInto('solutions').values(documentRow(++id)).execute();
        await trx.insertInto('saved_commands').values(documentRow(id)).execute();
      });
    const writeAfterEachRead = {
      transformQuery: ({ node }) => node,
      transformResult: ({ result }) => (id < 1020 ? addPair().then(() => result) : result),
    };
    const source = (await openForTest(location)).withPlugin(writeAfterEachRead);
    const counts = await withDatabase(connect(await freshLocation('sqlite')), (target) =>
      copyDatabase(source, target),
    );
    expect(counts.get('saved_commands')).toBeLessThan(id - 1000);
    expect(counts.get('solutions')).toBe(777 + counts.get('saved_commands'));
  });

  test('of an older release migrates neither side', async () => {
    const [old, target, file] = [
      await freshLocation(engine),
      await freshLocation(engine),
      newFile(),
    ];
    const first = { '001-solving': MIGRATIONS['001-solving'] };
    await withDatabase(connect(old), (db) =>
      db.transaction().execute((trx) => migrate(trx, first)),
    );
    await run(old, 'backup', file);
    await run(target, 'restore', file);
    for (const location of [old, target]) {
      expect(await withDatabase(connect(location), appliedMigrations)).toEqual(['001-solving']);
    }
  });

  test('overwrites no file and no rows', async () => {
    const { location, db } = await filled(engine);
    const [file, before] = [newFile(), await contentsOf(db)];
    await run(location, 'backup', file);
    const bytes = readFileSync(file);
    expect((await run(location, 'backup', file)).err).toContain('exists already');
    const refusal = await run(location, 'restore', file);
    expect(refusal.code).toBe(78);
    expect(refusal.err).toContain('preferences, solutions');
    expect(readFileSync(file).equals(bytes)).toBe(true);
    expect(await contentsOf(db)).toEqual(before);
  });

  test('of a database that Slidewise never used is refused', async () => {
    const file = newFile();
    const { code, err } = await run(await freshLocation(engine), 'backup', file);
    expect([code, err]).toEqual([78, expect.stringContaining('no Slidewise database')]);
    expect(readdirSync(dirname(file))).toEqual([]);
  });
});

test('a file that is no backup is named', async () => {
  const file = newFile();
  writeFileSync(file, 'These are my notes. '.repeat(50));
  const { code, err } = await run(await freshLocation('sqlite'), 'restore', file);
  expect([code, err]).toEqual([78, expect.stringContaining(`${file}: file is not a database`)]);
});

describePostgres('move-to-postgres', () => {
  async function setUp() {
    const { location, db } = await filled('sqlite');
    const { databaseUrl } = await freshLocation('postgres');
    return { db, source: location, both: { ...location, databaseUrl } };
  }

  test('waits for the bot to be stopped, then copies every row and keeps the file', async () => {
    const { db, source, both } = await setUp();
    const before = await contentsOf(db);
    expect((await run(both, 'move-to-postgres')).err).toContain('Stop the bot first');
    await db.destroy();
    expect((await run(both, 'move-to-postgres')).code).toBe(0);
    expect(await contentsAt(both)).toEqual(before);
    expect(await contentsAt(source)).toEqual(before);
    expect((await run(both, 'move-to-postgres')).err).toContain('already has rows');
  });

  test('leaves nothing behind when a late row cannot be stored', async () => {
    const { db, both } = await setUp();
    await db.insertInto('solutions').values(documentRow('last', '\0')).execute();
    await db.destroy();
    expect((await run(both, 'move-to-postgres')).code).not.toBe(0);
    expect(await contentsAt(both)).toEqual({});
  });

  test('copies parents first, and new rows get new ids', async () => {
    const up = async (db) => {
      const id = sql.raw(isPostgres(db) ? 'serial' : 'integer');
      await sql`create table zoos (id ${id} primary key, name text)`.execute(db);
      await sql`create table apes (id ${id} primary key, zoo integer references zoos)`.execute(db);
      await sql`create table empties (id ${id} primary key)`.execute(db);
    };
    const migrations = { '001-zoos': { up } };
    await withDatabase(connect(await freshLocation('sqlite')), async (source) => {
      await migrate(source, migrations);
      await sql`insert into zoos values (41, 'first')`.execute(source);
      await sql`insert into apes values (1, 41)`.execute(source);
      await withDatabase(connect(await freshLocation('postgres')), async (target) => {
        await copyDatabase(source, target, migrations);
        const added = await sql`insert into zoos (name) values ('next') returning id`.execute(
          target,
        );
        expect(added.rows).toEqual([{ id: 42 }]);
      });
    });
  });
});
