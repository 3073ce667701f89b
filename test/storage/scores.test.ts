import { expect, test } from 'vitest';
import { ScoreRepository } from '../../src/storage/scores/scores.js';
import {
  describeEachEngine,
  freshDatabase,
  freshLocation,
  openForTest,
} from '../support/databases.js';
import { addFinish, finishedRound } from '../support/scores.js';

const MONDAY = { day: '2027-01-04' };

async function totals(db, span = 'all') {
  const rows = await db
    .selectFrom('totals')
    .selectAll()
    .where((eb) => eb.and({ span, mode: 'all', size: 'all' }))
    .execute();
  return Object.fromEntries(rows.map((row) => [row.user_id, row.points]));
}

describeEachEngine('scores', (engine) => {
  test('two processes recording one round count it once', async () => {
    const location = await freshLocation(engine);
    const [db, other] = [await openForTest(location), await openForTest(location)];
    const round = await finishedRound(db, Object.entries({ ann: 5, bo: 6, cy: 7 }));
    const record = (on) => new ScoreRepository(on).record(round, MONDAY);
    // Two SQLite connections in one thread would block each other, so they take turns.
    if (engine === 'sqlite') await record(db).then(() => record(other));
    else await Promise.all([record(db), record(other)]);
    for (const span of ['day', 'week', 'all']) {
      expect(await totals(db, span)).toEqual({ ann: 3, bo: 2, cy: 1 });
    }
  });

  test('a daily is on the leaderboard from its first finisher, and follows the field', async () => {
    const db = await freshDatabase(engine);
    const scores = new ScoreRepository(db);
    const round = await finishedRound(db, [['ann', { moves: 30 }]], { mode: 'daily' });
    await scores.record(round, MONDAY);
    expect(await totals(db)).toEqual({ ann: 2 });
    await addFinish(db, round, 'bo', { moves: 22, ms: 9000 });
    await scores.record(round, MONDAY);
    expect(await totals(db)).toEqual({ ann: 2, bo: 4 });
  });

  test('striking ranks the rest again, and can be undone', async () => {
    const db = await freshDatabase(engine);
    const scores = new ScoreRepository(db);
    const round = await finishedRound(db, Object.entries({ ann: 5, bo: 6, cy: 7 }));
    await scores.record(round, MONDAY);
    expect(await scores.setStruck('elsewhere', round.id, 'ann', true)).toBe(false);
    expect(await scores.setStruck('server', round.id, 'ann', true)).toBe(true);
    await scores.record(round, MONDAY);
    expect(await scores.ranking(round)).toMatchObject([
      { userId: 'bo', place: 1, points: 2 },
      { userId: 'cy', place: 2, points: 1 },
      { userId: 'ann', place: undefined, points: 0, standing: 'struck' },
    ]);
    await scores.setStruck('server', round.id, 'cy', true);
    expect(await totals(db)).toEqual({});
    await scores.setStruck('server', round.id, 'ann', false);
    expect(await totals(db)).toEqual({ ann: 2, bo: 1 });
  });

  test('lone, unranked, cut-short and endlessly repeated races farm nothing', async () => {
    const db = await freshDatabase(engine);
    const scores = new ScoreRepository(db);
    const pair = Object.entries({ ann: 5, bo: 6 });
    await scores.record(await finishedRound(db, [['ann', 5]]), MONDAY);
    await scores.record(await finishedRound(db, [pair[0], ['bo', { ranked: 0 }]]), MONDAY);
    await scores.record(await finishedRound(db, [pair[0], pair[0]], { mode: 'fewest' }), MONDAY);
    await scores.record(await finishedRound(db, pair), { ...MONDAY, endedEarly: true });
    expect(await totals(db)).toEqual({});
    for (let race = 0; race < 6; race++) await scores.record(await finishedRound(db, pair), MONDAY);
    expect(await totals(db)).toEqual({ ann: 6, bo: 3 });
  });
});
