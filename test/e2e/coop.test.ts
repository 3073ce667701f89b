import { expect, test } from 'vitest';
import { legalMoves, replay, tryMove } from '../../src/puzzle/moves.js';
import { startBot } from '../support/bot.js';
import { boardOn, cellsOn, playOut, tap, winningTaps } from '../support/play.js';
import { mention } from '../support/races.js';

async function started(options = {}) {
  const bot = await startBot();
  const [alice, bob, carol] = ['alice', 'bob', 'carol'].map((name) => bot.as(name));
  const game = await alice.run('coop', { difficulty: 'easy', ...options }).message();
  return { bot, alice, bob, carol, game };
}

const movableTiles = (message) =>
  legalMoves(boardOn(message)).map((move) => tryMove(boardOn(message), move).tile);

test('of two presses on one position the first is played, and the other is told privately', async () => {
  const { bot, bob, carol, game } = await started();
  const [first, second] = movableTiles(game);
  bot.storage.hold();
  const presses = [bob.press(game, String(first)), carol.press(game, String(second))];
  await presses[1].ack();
  bot.storage.release();
  const told = await presses[1].message('Someone moved just before you');
  await bot.settle();
  const board = bot.discord.latest(game);
  expect([told.ephemeral, board.ephemeral]).toEqual([true, false]);
  expect(board.text).toContain('**1 move**');
  expect(board.text).toContain(`${mention(bob)} moved last`);
  expect(boardOn(board).cells.indexOf(first)).toBe(boardOn(game).cells.indexOf(0));
  expect(presses[0].followUps).toEqual([]);
});

test('in turns, nobody moves twice in a row, not even by Undo', async () => {
  const { bot, alice, bob, game } = await started({ turns: true });
  const [first, second] = winningTaps(game);
  const moved = await tap(alice, game, first);
  for (const key of [String(second), 'Undo']) {
    expect((await alice.press(moved, key).message('played in turns')).ephemeral).toBe(true);
  }
  expect(cellsOn(bot.discord.latest(game))).toBe(cellsOn(moved));
  expect((await tap(bob, moved, second)).text).toContain(`anybody but ${mention(bob)}`);
});

test("the finish credits each player's moves, and those that helped", async () => {
  const { bot, alice, bob, carol, game } = await started();
  const [first, second] = winningTaps(game);
  const par = winningTaps(game).length;
  let board = await tap(alice, game, first);
  board = await tap(bob, board, second, 'Undo');
  const { text } = await playOut(carol, board);
  expect(text).toContain(`Solved in ${par + 2} moves`);
  expect(text).toContain(
    [
      `- ${mention(carol)} · ${par - 1} moves · **${par - 1}** helped`,
      `- ${mention(bob)} · 2 moves · **1** helped`,
      `- ${mention(alice)} · 1 move · **1** helped`,
    ].join('\n'),
  );
  expect((await bob.run('stats').message()).text).toContain('Helped solve 1 co-op game');
  expect((await bob.run('leaderboard').message()).text).toContain('No points yet');
  const next = await tap(bob, bot.discord.latest(game), 'Play again');
  expect([next.ephemeral, next.id === game.id]).toEqual([false, false]);
  expect(bot.discord.pings).toEqual([]);
});

test('a large board shows its finish, and then who helped', async () => {
  const { bot, bob, game } = await started({ size: '5x5' });
  const { par_moves } = await bot.db.selectFrom('rounds').selectAll().executeTakeFirst();
  const taps = replay(boardOn(game), [...par_moves]).map(({ tile }) => tile);
  await tap(bob, game, ...taps);
  await bot.settle();
  expect(bot.discord.latest(game).text).toMatch(
    new RegExp(`${mention(bob)} · ${taps.length} moves · \\*\\*\\d+\\*\\* helped`),
  );
});

test('only whoever started the game gives it up', async () => {
  const { alice, bob, game } = await started();
  expect((await tap(bob, game, 'Give up')).text).toContain('Only the player who started');
  expect((await tap(alice, game, 'Give up', 'Yes, give up')).text).toContain('Gave up after 0');
});

test('turns are refused where there is nobody to take them with', async () => {
  const bot = await startBot();
  const inTurns = (place) => bot.as('alice', place).run('coop', { turns: true }).message();
  expect((await inTurns('dm')).text).toContain('nobody else');
  expect((await inTurns('lounge')).labels).toContain('Undo');
});

test('a host has at most five open games, and can call one up again to end it', async () => {
  const { bot, alice, bob, game } = await started();
  const moved = await tap(bob, game, movableTiles(game)[0]);
  bot.discord.deleteMessage(moved);
  const again = await alice.run('coop', { resume: true }).message();
  expect([again.ephemeral, cellsOn(again)]).toEqual([false, cellsOn(moved)]);
  expect((await bob.run('coop', { resume: true }).message('no unfinished')).ephemeral).toBe(true);

  for (let open = 1; open < 5; open++) await alice.run('coop').message('Co-op');
  expect((await alice.run('coop').message('the limit')).ephemeral).toBe(true);
  await playOut(bob, again);
  expect((await alice.run('coop').message()).ephemeral).toBe(false);
});
