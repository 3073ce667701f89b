import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import { SECOND } from '../../src/platform/clock.js';
import { startBot } from '../support/bot.js';
import { boardOn, cellsOn, playOut, tap, typeMoves, winningTaps } from '../support/play.js';

/** Alice's game of 123456078 in four moves, the first of them a mistake. */
async function finished() {
  const bot = await startBot();
  const alice = bot.as('alice');
  const game = await alice.run('challenge', { board: '123456078' }).message();
  return { bot, alice, game, end: await tap(alice, game, 4, 4, 7, 8) };
}

/** Time stands still but for `advance`, so a game's time is known exactly. */
async function withStoppedClock() {
  let now = Date.now();
  const clock = { now: () => now, advance: (ms) => (now += ms) };
  const bot = await startBot({ clock });
  async function solveIn(seconds, person = bot.as('alice')) {
    clock.advance(SECOND);
    const game = await person.run('challenge', { size: '2x2', difficulty: 'medium' }).message();
    clock.advance(seconds * SECOND);
    return playOut(person, game);
  }
  return { bot, solveIn };
}

test('the review marks the move that led away beside the better one, and pages', async () => {
  const { alice, end } = await finished();
  const first = await tap(alice, end, 'Review');
  expect(first.ephemeral).toBe(true);
  expect(first.text).toMatch(/3 closer.*1 away/);
  expect(first.text).toContain('It led away. Tile **7** was better.');
  expect([first.button('4').style, first.button('7').style]).toEqual([
    ButtonStyle.Danger,
    ButtonStyle.Success,
  ]);
  const last = await tap(alice, first, 'Next', 'Last');
  expect([last.id, cellsOn(last)]).toEqual([first.id, '123456708']);
  expect((await tap(alice, last, '◀ Mistake')).text).toBe(first.text);
});

test('the shortest solution is private, and Play again deals the same kind of board', async () => {
  const { bot, alice, end } = await finished();
  const solution = await tap(bot.as('bob'), end, 'Shortest solution');
  expect([solution.ephemeral, solution.text]).toEqual([true, expect.stringContaining('RR')]);
  const small = await playOut(
    alice,
    await alice.run('challenge', { size: '3x2', difficulty: 'hard' }).message(),
  );
  const next = await tap(bot.as('bob'), small, 'Play again');
  expect(next.id).not.toBe(small.id);
  expect(next.text).toContain(`3×2 · Hard** · <@${bot.as('bob').id}>`);
});

test('whoever tries the same board appears beside the first player, and nobody is pinged', async () => {
  const { bot, alice, end } = await finished();
  const bob = bot.as('bob');
  const own = await tap(bob, end, 'Try this one');
  expect([own.ephemeral, cellsOn(own)]).toEqual([true, '123456078']);
  const result = await tap(bob, own, 8);
  await bot.settle();
  for (const { text } of [result, bot.discord.latest(end)]) {
    expect(text).toContain(`<@${alice.id}> · 4 moves`);
    expect(text).toContain(`<@${bob.id}> · 2 moves`);
  }
  expect(bot.discord.pings).toEqual([]);
});

test("a rival who finishes first leaves the running board alone, and shows at the host's finish", async () => {
  const bot = await startBot();
  const [alice, bob] = [bot.as('alice'), bot.as('bob')];
  const game = await alice.run('challenge', { difficulty: 'easy' }).message();
  const result = await playOut(bob, await tap(bob, game, 'Undo', 'Try this one'));
  await bot.settle();
  expect(result.text).toContain('still playing');
  expect(result.text).toContain('Only a freshly dealt board');
  expect(boardOn(bot.discord.latest(game))).toEqual(boardOn(game));
  expect((await playOut(alice, game)).text).toContain(`<@${bob.id}>`);
});

test('a second try is practice: the first result stands', async () => {
  const { alice, end } = await finished();
  const second = await tap(alice, end, 'Try this one', 8);
  expect(second.text).toContain('Solved in 2 moves');
  expect(second.text).toContain(`<@${alice.id}> · 4 moves`);
});

test('personal bests come from fresh boards, tapped, with no hint', async () => {
  const { bot, solveIn } = await withStoppedClock();
  const alice = bot.as('alice');
  expect((await solveIn(20)).text).toContain('A first record');
  expect((await solveIn(30)).text).toContain('Personal bests: 20.00 s');
  expect((await solveIn(10)).text).toContain('New best time! It was 20.00 s');
  const deal = () => alice.run('challenge', { size: '2x2', difficulty: 'medium' }).message();
  expect((await playOut(alice, await tap(alice, await deal(), 'Hint'))).text).toContain(
    'hints sets no record',
  );
  const game = await deal();
  const typed = await (await typeMoves(alice, game, winningTaps(game).join(' '))).message();
  expect(typed.text).toContain('typed moves sets no record');
  await tap(alice, await deal(), 'Give up', 'Yes, give up');
  const { text } = await alice.run('stats').message();
  expect(text).toContain('**2×2 · Medium** · 5 of 6 solved');
  expect(text).toContain('best **10.00 s**, average 20.00 s');
});

test('stats average the last 5 and 12, and keep to one server', async () => {
  const { bot, solveIn } = await withStoppedClock();
  for (const seconds of [1, 100, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 75]) await solveIn(seconds);
  await solveIn(0.5, bot.as('alice', 'lecture'));
  const { text } = await bot.as('bob').run('stats', { member: 'alice' }).message();
  expect(text).toContain('Solved 13 of 13');
  expect(text).toContain('best **1.00 s**');
  expect(text).toContain('Last 5: **10.00 s** · Last 12: **13.80 s**');
  expect((await bot.as('alice', 'dm').run('stats').message()).text).toContain('No finished');
});
