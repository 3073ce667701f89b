import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.js';
import { DailyRepository } from '../../src/storage/daily/dailies.js';
import { startBot } from '../support/bot.js';
import { dailyText, openDaily, solveDaily, streakOf, sweepAt } from '../support/daily.js';
import { describeEachEngine } from '../support/databases.js';
import { boardOn, cellsOn, playOut, tap, winningTaps } from '../support/play.js';
import { addFinish } from '../support/scores.js';

const MONDAY = '2027-01-04T12:00Z';
const people = (bot) => ['alice', 'bob', 'carol'].map((name) => bot.as(name));
const pointsOf = async (bot) => {
  const query = bot.db.selectFrom('totals').selectAll().where('span', '=', 'all');
  const rows = await query.where('mode', '=', 'all').where('size', '=', 'all').execute();
  return Object.fromEntries(rows.map((row) => [bot.discord.user(row.user_id).name, row.points]));
};

describeEachEngine('/daily', (engine) => {
  test('three players get one board, and are ranked by moves and then time', async () => {
    const bot = await startBot({ engine, now: MONDAY });
    const [alice, bob, carol] = people(bot);
    const cards = await Promise.all(people(bot).map((person) => person.run('/daily').message()));
    expect(cards[0]).toMatchObject({ ephemeral: true, labels: ['Play'] });
    expect(cards[0].text).toContain('Mon, Jan 4 · 3×3 · Easy');
    const boards = await Promise.all(
      [alice, bob, carol].map((person, index) => person.press(cards[index], 'Play').message()),
    );
    expect(new Set(boards.map(cellsOn)).size).toBe(1);
    expect(boards[0].text).not.toMatch(/Par/);
    expect(boards[0].labels.slice(9)).toEqual(['Undo', 'Restart', 'Give up']);

    const wasteful = await tap(alice, boards[0], winningTaps(boards[0])[0], 'Undo');
    expect((await playOut(alice, wasteful)).text).toContain('Place **1** of 1 · **2** points');
    await playOut(bob, boards[1]);
    bot.clock.advance(MINUTE);
    const finish = await playOut(carol, boards[2]);
    expect(finish.text).toMatch(/Perfect.*Place \*\*2\*\* of 3.*\*\*1 day\*\* in a row/s);

    const ranking = `🥇 <@${bob.id}> · \\*\\*Par\\*.*🥈 <@${carol.id}>.*🥉 <@${alice.id}> · \\*\\*Par \\+2`;
    expect((await carol.press(finish, 'Results').message()).text).toMatch(new RegExp(ranking, 's'));
    expect(await pointsOf(bot)).toEqual({ bob: 6, carol: 4, alice: 2 });
    expect((await alice.press(cards[0], 'Play').message()).text).toContain('Solved in');
    expect((await bob.run('/stats').message()).text).toMatch(/1 daily puzzle here.*1 day/s);
  });

  test('of two boards dealt at once for one day, one is stored', async () => {
    const bot = await startBot({ engine, now: MONDAY });
    await openDaily(bot.as('alice'));
    const dailies = new DailyRepository(bot.db);
    const { round } = await dailies.on(bot.discord.server('club').id, '2027-01-04');
    const stored = await Promise.all(
      ['first', 'second'].map((id) =>
        dailies.addUnlessDealt({ day: '2027-01-05', round: { ...round, id } }),
      ),
    );
    expect(stored[0]).toEqual(stored[1]);
    expect(await bot.db.selectFrom('rounds').select('id').execute()).toHaveLength(2);
  });

  test('a streak grows across midnight, and a missed day ends it', async () => {
    const bot = await startBot({ engine, now: '2027-01-04T23:50Z' });
    const [alice, bob] = people(bot);
    await Promise.all([solveDaily(alice), solveDaily(bob)]);
    bot.clock.set('2027-01-05T00:00:01Z');
    expect(await dailyText(alice)).toContain('Tue, Jan 5 · 3×3 · Medium');
    expect((await solveDaily(alice)).text).toContain('**2 days** in a row');
    bot.clock.set('2027-01-05T23:59Z');
    expect([await streakOf(alice), await streakOf(bob)]).toEqual([2, 1]);
    bot.clock.set('2027-01-06T00:00:01Z');
    expect([await streakOf(alice), await streakOf(bob)]).toEqual([2, 0]);
    bot.clock.set('2027-01-07T00:00:01Z');
    expect(await dailyText(alice)).toContain('No streak now. The best was 2 days.');
    expect((await solveDaily(alice)).text).toContain('**1 day** in a row · best 2');
  });

  test.each([
    ['forward', '2027-03-14T04:50Z', '2027-03-14T05:01Z', '2027-03-15T04:00Z'],
    ['back', '2027-11-07T03:50Z', '2027-11-07T04:01Z', '2027-11-08T05:00Z'],
  ])('a streak holds when the clocks go %s', async (_, saturday, sunday, mondayBegins) => {
    const bot = await startBot({ engine, now: MONDAY });
    const [alice, bob] = people(bot);
    await bot.as('admin').run('admin timezone', { zone: 'America/New_York' }).message();
    bot.clock.set(saturday);
    await Promise.all([solveDaily(alice), solveDaily(bob)]);
    bot.clock.set(sunday);
    await solveDaily(alice);
    bot.clock.set(Date.parse(mondayBegins) - 5 * MINUTE);
    expect(await dailyText(alice)).toContain('You have solved today’s');
    expect((await solveDaily(bob)).text).toMatch(/Sun,.*\*\*2 days/s);
    bot.clock.set(mondayBegins);
    expect((await solveDaily(alice)).text).toMatch(/Mon,.*\*\*3 days/s);
  });

  test('an attempt begun before midnight can be finished, and nothing helps it', async () => {
    const bot = await startBot({ engine, now: '2027-01-04T23:55Z' });
    const [alice, bob, carol] = people(bot);
    await bot.as('admin').run('admin daily', { channel: 'general', hour: 0 }).message();
    await solveDaily(bob);
    const oldCard = await carol.run('/daily').message();
    const board = await openDaily(alice);
    await sweepAt(bot, '2027-01-05T00:10Z');

    const post = alice.messages().at(-1);
    expect(post.text).toMatch(/Yesterday, so far.*\*\*Par\*\*.*1 player has not finished/s);
    const results = await alice.press(post, 'Yesterday').message();
    expect(results.labels).toEqual(['Today']);
    expect(results.text + post.text).not.toMatch(/```|Par \d|moves/);
    const { id } = await bot.db.selectFrom('rounds').select('id').executeTakeFirstOrThrow();
    for (const person of [alice, carol]) {
      const answer = await person.forge(post, `1:parSolution:${id}:`).message();
      expect(answer.text).toContain('still being played');
    }
    expect((await alice.run('solve', { board: cellsOn(board) }).message()).text).toContain(
      'unranked',
    );
    expect((await carol.press(oldCard, 'Play').message()).text).toContain('Medium');

    const again = await tap(alice, await alice.run('/daily').message(), 'Finish yesterday’s');
    expect(cellsOn(again)).toBe(cellsOn(board));
    expect((await playOut(alice, again)).text).toMatch(/Mon, Jan 4.*Place \*\*2\*\* of 2/s);
    expect((await solveDaily(alice)).text).toContain('**2 days**');

    bot.clock.set('2027-01-05T01:00Z');
    const final = await carol.press(post, 'Yesterday').message();
    expect(final.text).toContain(`Par ${winningTaps(board).length}`);
    expect((await tap(carol, final, 'Shortest solution')).labels).toContain('Next');
  });

  test('a finish that was stored but not ranked is ranked when the day closes', async () => {
    const bot = await startBot({ engine, now: MONDAY });
    await solveDaily(bot.as('alice'));
    await bot.restart();
    await bot.db.deleteFrom('results').execute();
    await bot.db.deleteFrom('totals').execute();
    await sweepAt(bot, '2027-01-05T01:02Z');
    expect(await pointsOf(bot)).toEqual({ alice: 2 });
  });
});

test('giving up or running out of time spends the try, and earns nothing', async () => {
  const bot = await startBot({ now: MONDAY });
  const [alice, bob] = people(bot);
  const gaveUp = await tap(alice, await openDaily(alice), 'Give up', 'Yes, give up');
  expect(gaveUp.labels).not.toContain('Share');
  const card = await alice.run('/daily').message();
  expect(card.text).toContain('You have had today’s try');
  const board = await openDaily(bob);
  bot.clock.set('2027-01-05T01:00Z');
  expect((await tap(bob, board, winningTaps(board)[0])).text).toContain('Time ran out');
  expect((await tap(alice, card, 'My result')).text).toContain('Gave up');
  expect(await dailyText(alice)).toContain('You get one try');
  expect(await pointsOf(bot)).toEqual({});
});

test('an unranked attempt says so, and earns neither points nor streak', async () => {
  const bot = await startBot({ now: '2027-01-05T12:00Z' });
  const [alice, bob] = people(bot);
  const board = await openDaily(alice);
  expect(board.text).toContain('Ranked');
  await tap(
    alice,
    await alice.run('solve', { board: cellsOn(board) }).message(),
    'Unrank me and show it',
  );
  await bob.run('solve', { board: cellsOn(board) }).message();
  for (const person of [alice, bob]) {
    const unranked = await openDaily(person);
    expect(unranked.text).toContain('Unranked');
    const finish = await playOut(person, unranked);
    expect(finish.text).toContain('Unranked: no points, no streak');
    expect((await tap(person, finish, 'Share')).text).toContain('Unranked');
    expect(await streakOf(person)).toBe(0);
  }
  expect(await pointsOf(bot)).toEqual({});
});

test('a shared result is public, gives nothing away, and lets others play in private', async () => {
  const bot = await startBot({ now: '2027-01-07T12:00Z' });
  const [markup, bob] = [bot.as('markup'), bot.as('bob')];
  const board = await openDaily(markup);
  const finish = await playOut(markup, await tap(markup, board, winningTaps(board)[0], 'Restart'));
  const share = await tap(markup, finish, 'Share');
  expect(share.ephemeral).toBe(false);
  expect(share.text.replace(/[\d.]+ s$/m, 'TIME').split('\n')).toEqual([
    `📅 <@${markup.id}> solved the daily puzzle.`,
    '-# Thu, Jan 7 · 3×3 · Hard',
    `🟨${'🟩'.repeat(9)}`,
    '**Par +1** · TIME',
    '🔥 **1 day** in a row',
  ]);
  expect(share.buttons.map((button) => button.custom_id)).toEqual(['1:dailyPlay:2027-01-07:']);
  expect(bot.discord.pings).toEqual([]);

  const bobs = await tap(bob, share, 'Play');
  expect(bobs.ephemeral).toBe(true);
  expect(boardOn(bobs)).toEqual(boardOn(board));
  expect(bot.discord.latest(share).text).toBe(share.text);
  const early = await bob.forge(share, '1:dailyShare:2027-01-07:').message();
  expect(early).toMatchObject({ ephemeral: true, text: expect.stringContaining('Only a solved') });
});

test('in a large field, the standings show the top ten and the reader', async () => {
  const bot = await startBot({ now: MONDAY });
  const alice = bot.as('alice');
  const board = await openDaily(alice);
  const { round } = await new DailyRepository(bot.db).on(
    bot.discord.server('club').id,
    '2027-01-04',
  );
  for (let rival = 1; rival <= 200; rival++) {
    await addFinish(bot.db, round, String(10n ** 18n + BigInt(rival)), {
      moves: round.par.moves.length,
      ms: rival,
    });
  }
  bot.clock.advance(MINUTE);
  expect((await playOut(alice, board)).text).toContain('Place **201** of 201');
  const standings = await dailyText(alice);
  expect(standings.match(/<@\d+>/g)).toHaveLength(11);
  expect(standings).toMatch(new RegExp(`201.*<@${alice.id}>.*190 other players`, 's'));
});

test('each server and DM has its own puzzle, and no id crosses between them', async () => {
  const bot = await startBot({ now: '2027-01-07T12:00Z' });
  const places = ['general', 'lecture', 'lounge', 'dm'].map((channel) => bot.as('alice', channel));
  const boards = await Promise.all(places.map(openDaily));
  expect(new Set(boards.map(cellsOn)).size).toBe(4);
  const tile = boards[0].button(String(winningTaps(boards[0])[0])).custom_id;
  expect((await places[1].forge(boards[1], tile).message()).text).toContain('not kept here');
  for (const day of ['2027-01-08', 'tomorrow']) {
    const answer = await places[0].forge(boards[0], `1:dailyResults:${day}:`).message();
    expect(answer.text).toMatch(/Nobody here played|another version/);
  }
  const early = await places[0].forge(boards[0], '1:dailyPlay:2027-01-08:').message();
  expect(cellsOn(early)).toBe(cellsOn(boards[0]));
  await playOut(places[3], boards[3]);
  expect(await Promise.all(places.map(streakOf))).toEqual([0, 0, 0, 1]);
});
