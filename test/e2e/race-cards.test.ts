import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.js';
import { RaceService } from '../../src/services/races.js';
import { readRound } from '../../src/storage/games/rows.js';
import { tap } from '../support/play.js';
import {
  allButLast,
  mention,
  NOON,
  play,
  requestsNamed,
  startRace,
  startRaceBot,
} from '../support/races.js';
import { addFinish } from '../support/scores.js';

const crowd = (bot, size) =>
  Array.from({ length: size }, (_, index) => bot.as(bot.discord.addUser(`runner${index}`)));
const editsOf = (bot, card) => bot.discord.latest(card).data.revision - card.data.revision;

test('fifty players at once are all ranked, each on their own clock', async () => {
  const { bot, clock, alice, cardAfter } = await startRaceBot();
  const card = await startRace(alice);
  const runners = crowd(bot, 50);
  const poised = await Promise.all(
    runners.map(async (runner) => allButLast(runner, await play(runner, card))),
  );
  await Promise.all(
    runners.map((runner, index) => {
      clock.advance(100);
      return tap(runner, poised[index].nearly, poised[index].last);
    }),
  );
  const results = await cardAfter(card, 5 * MINUTE);
  expect(results.text).toMatch(new RegExp(`🥇 ${mention(runners[0])} · \\*\\*0.10 s.*\\+10 pts`));
  expect(results.text).toContain('… and 40 more');
  expect(results.text).toContain('50 of 50 players finished');
  expect(editsOf(bot, card)).toBeLessThanOrEqual(3);

  const own = await tap(runners[32], results, 'Standings');
  expect(own.text).toContain(`**33.** ${mention(runners[32])} · **3.30 s**`);
  const last = await tap(runners[32], own, 'Last');
  expect(last.id).toBe(own.id);
  expect(last.text).toMatch(new RegExp(`50.\\*\\* ${mention(runners[49])} .*\\+1 pt`));
});

test('200 players in a minute cause at most 12 edits, with two processes, and the last shows', async () => {
  const { bot, clock, alice, cardAfter } = await startRaceBot({
    playground: { shardCount: 2 },
    env: { SHARD_COUNT: '2', SHARD_IDS: '0' },
  });
  const other = await bot.launch({ SHARD_IDS: '1' });
  const card = await startRace(alice, { mode: 'fewest' });
  const runners = crowd(bot, 200);
  for (let second = 0; second < 50; second++) {
    await Promise.all(
      runners.slice(4 * second, 4 * second + 4).map((runner) => play(runner, card)),
    );
    for (const app of second % 2 ? [bot.app, other.app] : [other.app, bot.app]) await app.settle();
    clock.advance(1.2 * SECOND);
  }
  expect(editsOf(bot, card)).toBeGreaterThanOrEqual(10);
  expect(editsOf(bot, card)).toBeLessThanOrEqual(12);
  await other.app.stop();
  await bot.restart();
  expect((await cardAfter(card)).text).toContain('200 players have entered');
  const edits = editsOf(bot, card);
  await cardAfter(card, MINUTE);
  expect(editsOf(bot, card)).toBe(edits);
});

test('a change made while an edit is in flight is shown by the next', async () => {
  const { bot, clock, alice, bob } = await startRaceBot();
  const card = await startRace(alice, { mode: 'fewest' });
  const gate = bot.discord.faults.hold('editMessage');
  await play(alice, card);
  await gate.reached(1);
  await play(bob, card);
  gate.release();
  await bot.discord.waitFor(() => bot.discord.latest(card).text.includes('1 player has'));
  const isReleased = async () =>
    (await bot.db.selectFrom('cards').select('digest').executeTakeFirst()).digest !== null;
  await expect.poll(isReleased, { timeout: 20_000 }).toBe(true);
  clock.advance(5 * SECOND);
  await bot.discord.waitFor(() => bot.discord.latest(card).text.includes('2 players have'));
});

test('a card is kept up to date for hours after its token has died', async () => {
  const { clock, alice, cardAfter, runIn } = await startRaceBot();
  const card = await startRace(alice, { duration: 180 });
  clock.advance(2 * HOUR);
  await runIn(alice, card, 3);
  expect((await cardAfter(card)).text).toContain(`🥇 ${mention(alice)}`);
  expect((await cardAfter(card, HOUR)).labels).toContain('Rematch');
});

test('a deleted card is given up on, and the race still ends with its points', async () => {
  const { bot, clock, alice, bob, solveIn } = await startRaceBot({
    playground: { expectedCodes: [10008] },
  });
  const card = await startRace(alice);
  const boards = [await play(alice, card), await play(bob, card)];
  await bot.settle();
  bot.discord.deleteMessage(card);
  await solveIn(alice, boards[0], 5);
  const finish = await solveIn(bob, boards[1], 5);
  for (let minute = 0; minute < 30; minute++) {
    clock.advance(MINUTE);
    await bot.settle();
  }
  // The bot's token, the command's token, and one last try for the results.
  expect(bot.discord.requests.filter(({ code }) => code === 10008)).toHaveLength(3);
  expect((await tap(bob, finish, 'Standings')).text).toMatch(/Results[\s\S]*\+2 pts/);
});

test('with a user install, the latest press keeps the card fresh, and the next one after that', async () => {
  const { bot, clock, cardAfter, runIn } = await startRaceBot();
  const [alice, bob] = [bot.as('alice', 'lounge'), bot.as('bob', 'lounge')];
  const card = await startRace(alice, { duration: 60 });
  clock.advance(20 * MINUTE);
  await runIn(bob, card, 4);
  expect((await cardAfter(card)).text).toContain(`🥇 ${mention(bob)}`);

  expect((await cardAfter(card, HOUR)).labels).toContain('Play');
  await bot.restart();
  expect((await play(alice, card)).text).toContain('Results');
  expect((await cardAfter(card, 0)).labels).toContain('Rematch');
  expect(requestsNamed(bot, 'editMessage')).toEqual([]);
});

test('a private answer stays off the card that its token refreshes meanwhile', async () => {
  const { bot, clock } = await startRaceBot();
  const [alice, bob] = [bot.as('alice', 'lounge'), bot.as('bob', 'lounge')];
  const card = await startRace(bob);
  await tap(bob, await play(bob, card), 'Give up', 'Yes, give up');
  await bot.settle();
  // The card has just been edited, so this waits for the next edit.
  await play(alice, card);
  await bot.settle();

  const { standings } = RaceService.prototype;
  const slow = vi.spyOn(RaceService.prototype, 'standings');
  onTestFinished(() => slow.mockRestore());
  slow.mockImplementationOnce(async function (race) {
    const { revision } = bot.discord.latest(card).data;
    clock.advance(5 * SECOND);
    await bot.discord.waitFor(() => bot.discord.latest(card).data.revision > revision);
    return standings.call(this, race);
  });
  await bot.db.updateTable('cards').set({ digest: null }).execute();
  expect((await bob.press(card, 'Play').message('Gave up')).ephemeral).toBe(true);
});

test('a refused edit is not tried again, and presses refresh the card in its place', async () => {
  const { bot, clock, alice, bob, cardAfter } = await startRaceBot({
    playground: { expectedCodes: [50001] },
  });
  const card = await startRace(alice, { mode: 'fewest', duration: 60 });
  bot.discord.setBotPermissions({ channel: 'general' }, []);
  clock.advance(20 * MINUTE);
  await play(alice, card);
  expect((await cardAfter(card)).text).toContain('Nobody has played');
  await play(bob, card);
  expect((await cardAfter(card)).text).toContain('2 players have entered');
  expect(requestsNamed(bot, 'editMessage')).toHaveLength(1);
});

test('an outage is waited out, with fewer and fewer tries, and not for ever', async () => {
  const { bot, clock, alice, bob, cardAfter } = await startRaceBot();
  const card = await startRace(alice, { mode: 'fewest', duration: 1440 });
  clock.advance(HOUR);
  // discord.js makes four requests of each try.
  bot.discord.faults.fail('editMessage', { status: 502, times: 4 });
  await play(alice, card);
  expect((await cardAfter(card)).text).toContain('1 player has entered');

  bot.discord.faults.fail('editMessage', { status: 502, times: 1000 });
  await play(bob, card);
  for (let hour = 0; hour < 12; hour++) await cardAfter(card, HOUR);
  expect(requestsNamed(bot, 'editMessage')).toHaveLength(4 + 1 + 8 * 4);
  bot.discord.faults.clear();
  expect((await cardAfter(card, 12 * HOUR)).labels).toContain('Rematch');
});

test('a card that Discord rate-limits waits in its row, and holds up no other', async () => {
  const { bot, alice, cardAfter } = await startRaceBot();
  const bob = bot.as('bob', 'puzzles');
  const [slow, other] = [await startRace(alice), await startRace(bob)];
  bot.discord.faults.fail('editMessage', { retryAfter: 120 });
  await play(alice, slow);
  await bot.settle();
  await play(bob, other);
  expect((await cardAfter(other)).text).toContain('1 playing');
  expect((await cardAfter(slow, MINUTE)).text).toContain('Nobody has played');
  expect(requestsNamed(bot, 'editMessage')).toHaveLength(2);
  const { quiet_until } = await bot.db
    .selectFrom('cards')
    .select('quiet_until')
    .whereRef('version', '>', 'shown_version')
    .executeTakeFirst();
  expect(Math.round((quiet_until - NOON) / SECOND)).toBe(120);
});

test('the fullest cards fit a message', async () => {
  const { bot, alice, cardAfter } = await startRaceBot();
  const card = await startRace(alice, { size: '5x5', difficulty: 'random' });
  const round = readRound(await bot.db.selectFrom('rounds').selectAll().executeTakeFirst());
  const runners = crowd(bot, 12);
  for (const [index, { id }] of runners.entries()) {
    await addFinish(bot.db, round, id, { ms: 5 * HOUR + index, moves: 4000 });
  }
  const finish = await tap(alice, await play(alice, card), 'Give up', 'Yes, give up');
  expect((await cardAfter(card)).labels).toEqual(['Play', 'Standings', 'End race']);
  expect((await cardAfter(card, 5 * MINUTE)).text).toContain('Best known solution');
  expect((await tap(alice, finish, 'Standings')).labels).toContain('Next');
});

test('what a killed process left undone is put right', async () => {
  const { bot, alice, bob, cardAfter, runIn } = await startRaceBot();
  const card = await startRace(alice);
  await bot.settle();
  // Killed after posting the card, and before storing where it is.
  await bot.restart(async () => {
    await bot.db.updateTable('rounds').set({ channel_id: null, message_id: null }).execute();
    await bot.db.deleteFrom('cards').execute();
  });
  await runIn(alice, card, 3);
  expect((await cardAfter(card)).text).toContain(mention(alice));
  await runIn(bob, card, 1);
  // Killed in the middle of an edit, and before noting the last finish.
  await bot.restart(() =>
    bot.db
      .updateTable('cards')
      .set((eb) => ({
        shown_version: eb.ref('version'),
        quiet_until: bot.clock.now() + 30 * SECOND,
      }))
      .execute(),
  );
  expect((await cardAfter(card, 30 * SECOND)).text).toContain(`🥇 ${mention(bob)}`);
});
