import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eraseUser } from '../../src/storage/privacy/erase-user.js';
import { freshLocation, openForTest } from '../support/databases.js';

const USER = '123456789012345678';

async function withAUser() {
  const location = await freshLocation('sqlite');
  const db = await openForTest(location);
  await db.insertInto('preferences').values({ user_id: USER, notation: 'tile' }).execute();
  const filesNamingThem = () =>
    readdirSync(location.dataDir).filter((name) =>
      readFileSync(join(location.dataDir, name)).includes(USER),
    );
  return { location, db, filesNamingThem };
}

test('an erased id is in none of SQLite’s files while the bot still runs', async () => {
  const { db, filesNamingThem } = await withAUser();
  expect(filesNamingThem()).not.toEqual([]);
  await eraseUser(db, USER, 0);
  expect(filesNamingThem()).toEqual([]);
});

test('erasure goes through while a backup is reading', async () => {
  const { location, db } = await withAUser();
  const reading = (await openForTest(location)).transaction().setAccessMode('read only');
  await reading.execute(async (backup) => {
    await backup.selectFrom('preferences').selectAll().execute();
    await eraseUser(db, USER, 0);
  });
  expect(await db.selectFrom('preferences').selectAll().execute()).toEqual([]);
});
