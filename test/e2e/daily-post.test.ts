import { expect, test } from 'vitest';
import { dayOf } from '../../src/games/calendar.js';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.js';
import { startBot } from '../support/bot.js';
import { postsIn, solveDaily, stamp, sweepAt } from '../support/daily.js';
import { describeEachEngine, environmentOf } from '../support/databases.js';
import { tap } from '../support/play.js';
import { spawnBot } from '../support/program.js';

const sends = (bot) => bot.discord.requests.filter(({ name }) => name === 'sendMessage');
const settings = (bot) => bot.as('admin').run('admin show').message();
const daysPosted = (bot, channel) =>
  postsIn(bot, channel).map(({ text }) => /\w+ \d+(?= ·)/.exec(text)[0]);

/** Set up at noon on Monday 4 January, so that the first post is due at 09:00 on Tuesday. */
async function startPosting(options, choices = {}) {
  const bot = await startBot({ now: '2027-01-04T12:00Z', ...options });
  const reply = await bot
    .as('admin')
    .run('admin daily', { channel: 'puzzles', role: 'puzzlers', ...choices })
    .message();
  return Object.assign(bot, { reply });
}

/** A real process finds a post due, and is killed in the middle of sending it. */
async function killWhileSending(engine, applied) {
  // The process reads the real clock, so the server is put where its day is not about to end.
  const zone = dayOf(Date.now(), 'UTC') === dayOf(Date.now() + HOUR, 'UTC') ? 'UTC' : 'Asia/Tokyo';
  const bot = await startPosting({ engine, now: Date.now() - 5 * DAY }, { hour: 0 });
  await bot.as('admin').run('admin timezone', { zone }).message();
  await bot.app.stop();
  bot.clock.set(Date.now());
  const gate = bot.discord.faults.hold('sendMessage', { applied });
  const doomed = spawnBot(bot.discord, environmentOf(bot.location));
  await gate.reached();
  doomed.child.kill('SIGKILL');
  await doomed.exited;
  Object.assign(bot, await bot.launch());
  await bot.settle();
  return bot;
}

describeEachEngine('the daily post', (engine) => {
  test('comes once a day at its hour, with yesterday’s results and one ping', async () => {
    const bot = await startPosting({ engine });
    expect(bot.reply.text).toContain(stamp('2027-01-05T09:00Z'));
    expect(bot.reply.text).not.toContain('⚠️');
    const markup = bot.as('markup', 'puzzles');
    await solveDaily(markup);
    await sweepAt(bot, '2027-01-05T08:59Z');
    expect(postsIn(bot)).toEqual([]);
    await sweepAt(bot, '2027-01-05T09:00Z');
    await bot.restart();
    await sweepAt(bot, '2027-01-05T23:59Z');

    const [post] = postsIn(bot);
    expect(post.text).toMatch(new RegExp(`Tue, Jan 5.*Yesterday.*🥇 <@${markup.id}>`, 's'));
    const mention = `<@&${bot.discord.role('puzzlers').id}>`;
    expect(bot.discord.pings).toEqual([{ mention, messageId: post.id }]);
    expect(await tap(markup, post, 'Play')).toMatchObject({ ephemeral: true });
    await sweepAt(bot, '2027-01-06T09:00Z');
    expect(daysPosted(bot)).toEqual(['Jan 5', 'Jan 6']);
    expect(sends(bot)).toHaveLength(2);
  });

  test.each([
    ['before', false],
    ['after', true],
  ])('is there once when the process is killed %s the send', async (_, applied) => {
    const bot = await killWhileSending(engine, applied);
    expect(postsIn(bot)).toHaveLength(Number(applied));
    // Past the lease, and past the time for which Discord remembers a nonce.
    await sweepAt(bot, bot.clock.now() + 10 * MINUTE);
    await sweepAt(bot, bot.clock.now() + 10 * MINUTE);
    expect(postsIn(bot)).toHaveLength(1);
    expect(bot.discord.pings).toHaveLength(1);
    expect((await settings(bot)).text).not.toContain('⚠️');
  });

  test('is sent once by two processes, whichever shard its server is on', async () => {
    const shard = (id) => ({ SHARD_COUNT: '2', SHARD_IDS: id });
    const bot = await startPosting({ engine, env: shard('0'), playground: { shardCount: 2 } });
    // Two SQLite connections in one thread would block each other.
    const other = await bot.launch(shard('1'), { db: bot.db });
    await bot.as('admin', 'lecture').run('admin daily', { channel: 'lecture' }).message();
    bot.clock.set('2027-01-05T09:00Z');
    await Promise.all([bot.settle(), other.app.settle()]);

    bot.clock.set('2027-01-06T09:00Z');
    const gate = bot.discord.faults.hold('sendMessage', { times: 2 });
    const slow = other.app.settle();
    await gate.reached(2);
    const meanwhile = bot.settle();
    gate.release();
    await Promise.all([slow, meanwhile]);

    await other.app.stop();
    await sweepAt(bot, '2027-01-07T09:00Z');
    for (const channel of ['puzzles', 'lecture']) {
      expect(daysPosted(bot, channel)).toEqual(['Jan 5', 'Jan 6', 'Jan 7']);
    }
    expect(sends(bot)).toHaveLength(6);
  });

  test('makes up only today’s after an outage of days', async () => {
    const bot = await startPosting({ engine });
    await bot.restart(() => bot.clock.set('2027-01-08T08:00Z'));
    await bot.settle();
    expect(postsIn(bot)).toEqual([]);
    await bot.restart(() => bot.clock.set('2027-01-12T15:00Z'));
    await sweepAt(bot, '2027-01-12T16:00Z');
    expect(daysPosted(bot)).toEqual(['Jan 12']);
  });

  test('stops at a deleted channel, says so, and goes on in a new one', async () => {
    const bot = await startPosting({ engine, playground: { expectedCodes: [10003] } });
    bot.discord.deleteChannel('puzzles');
    expect((await settings(bot)).text).toContain('channel has been deleted');
    for (const day of [5, 6, 7]) await sweepAt(bot, `2027-01-0${day}T09:00Z`);
    expect(sends(bot)).toHaveLength(1);
    expect((await settings(bot)).text).toMatch(/its channel was gone.*Posting has stopped/s);
    const reply = await bot.as('admin').run('admin daily', { channel: 'general' }).message();
    expect(reply.text).not.toContain('⚠️');
    await sweepAt(bot, '2027-01-08T09:00Z');
    expect(daysPosted(bot, 'general')).toEqual(['Jan 8']);
  });

  test('names a missing permission, tries on three days, and resumes when asked', async () => {
    const options = { engine, playground: { expectedCodes: [50013] } };
    const bot = await startPosting(options, { channel: 'announcements' });
    expect(bot.reply.text).toContain('Give me **Send Messages**');
    for (const day of [5, 6, 7, 8, 9]) {
      for (const hour of ['09', '15']) await sweepAt(bot, `2027-01-0${day}T${hour}:00Z`);
    }
    expect(sends(bot)).toHaveLength(3);
    const stopped = await settings(bot);
    expect(stopped.text).toMatch(/lacked permission.*Posting has stopped/s);
    const allowed = ['ViewChannel', 'SendMessages', 'ReadMessageHistory'];
    bot.discord.setBotPermissions({ channel: 'announcements' }, allowed);
    expect((await tap(bot.as('admin'), stopped, 'Try again')).text).not.toContain('⚠️');
    await bot.settle();
    expect(daysPosted(bot, 'announcements')).toEqual(['Jan 9']);
  });

  test('goes out without a role that cannot be pinged, and says so', async () => {
    const bot = await startPosting({ engine }, { role: 'staff' });
    expect(bot.reply.text).toContain('I cannot ping');
    await sweepAt(bot, '2027-01-05T09:00Z');
    expect(postsIn(bot)).toHaveLength(1);
    expect(bot.discord.pings).toEqual([]);
    const shown = await settings(bot);
    expect(shown.text).toContain('did not ping the role');
    expect((await tap(bot.as('admin'), shown, 'Stop pinging')).text).not.toContain('⚠️');
  });
});

test('a send whose answer is lost is not repeated, even in a busy channel', async () => {
  const bot = await startPosting();
  bot.clock.set('2027-01-05T08:55Z');
  const bob = bot.as('bob', 'puzzles');
  const finish = await solveDaily(bob);
  for (let count = 0; count < 105; count++) await tap(bob, finish, 'Share');
  bot.discord.faults.fail('sendMessage', { status: 502, times: 4, applied: true });
  await sweepAt(bot, '2027-01-05T09:00Z');
  expect((await settings(bot)).text).toContain('could not be reached');
  await sweepAt(bot, '2027-01-05T09:30Z');
  expect(postsIn(bot)).toHaveLength(1);
  expect((await settings(bot)).text).not.toContain('⚠️');
});

test('a post that cannot be looked for is not sent again', async () => {
  const bot = await startPosting();
  bot.discord.setBotPermissions({ channel: 'puzzles' }, ['ViewChannel', 'SendMessages']);
  bot.discord.faults.fail('sendMessage', { status: 502, times: 4, applied: true });
  await sweepAt(bot, '2027-01-05T09:00Z');
  await sweepAt(bot, '2027-01-05T09:30Z');
  expect(postsIn(bot)).toHaveLength(1);
  expect((await settings(bot)).text).toMatch(/Read Message History.*could not check/s);
});

test('while Discord fails, the tries thin out, and the post comes when it recovers', async () => {
  const bot = await startPosting();
  bot.discord.faults.fail('sendMessage', { status: 503, times: 1000 });
  for (let minute = 0; minute < 30; minute++) {
    await sweepAt(bot, Date.parse('2027-01-05T09:00Z') + minute * MINUTE);
  }
  // discord.js makes four requests of each try.
  expect(sends(bot).length / 4).toBeLessThanOrEqual(6);
  bot.discord.faults.clear();
  await sweepAt(bot, '2027-01-05T10:00Z');
  expect(daysPosted(bot)).toEqual(['Jan 5']);
});

test('a change of hour, or turning it off and on, neither repeats a post nor loses one', async () => {
  const bot = await startPosting();
  const admin = bot.as('admin');
  await sweepAt(bot, '2027-01-05T09:00Z');
  await tap(admin, await settings(bot), 'Stop posting');
  await admin.run('admin daily', { channel: 'puzzles', hour: 18 }).message();
  await sweepAt(bot, '2027-01-05T18:00Z');
  await sweepAt(bot, '2027-01-06T12:00Z');
  expect(daysPosted(bot)).toEqual(['Jan 5']);
  await tap(admin, await admin.run('admin daily', { hour: 7 }).message(), 'Stop pinging');
  await bot.settle();
  await tap(admin, await settings(bot), 'Stop posting');
  await sweepAt(bot, '2027-01-07T12:00Z');
  expect(daysPosted(bot)).toEqual(['Jan 5', 'Jan 6']);
});
