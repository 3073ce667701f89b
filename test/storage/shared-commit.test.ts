import { expect, test } from 'vitest';
import { SharedCommit } from '../../src/storage/shared-commit.js';
import { freshLocation, openForTest } from '../support/databases.js';

async function start() {
  const location = await freshLocation('sqlite');
  const commits = new SharedCommit(await openForTest(location));
  const onlooker = await openForTest(location);
  const transactions = new Set();
  const save = (user_id) =>
    commits.run(async (trx) => {
      transactions.add(trx);
      await trx.insertInto('preferences').values({ user_id, notation: 'tile' }).execute();
      return user_id;
    });
  const committed = async () =>
    (await onlooker.selectFrom('preferences').select('user_id').execute()).map((it) => it.user_id);
  return { save, committed, transactions };
}

test('writes that come together share a commit, and each gets its own result after it', async () => {
  const { save, committed, transactions } = await start();
  const saves = ['ann', 'ben', 'cat'].map(save);
  await saves[0];
  expect(await committed()).toEqual(['ann', 'ben', 'cat']);
  expect(await Promise.all(saves)).toEqual(['ann', 'ben', 'cat']);
  expect(transactions.size).toBe(1);

  await save('dan');
  expect(transactions.size).toBe(2);
});

test('if one fails, none is stored or reported as stored, and later writes are unharmed', async () => {
  const { save, committed } = await start();
  const outcomes = await Promise.allSettled(['ann', 'ben', 'ben'].map(save));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  await save('cat');
  expect(await committed()).toEqual(['cat']);
});
