import { ButtonStyle } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { startBot } from '../support/bot.js';
import { boardOn, cellsOn, styled, tap, typeMoves, winningTaps } from '../support/play.js';

async function ownBoard(board, options = {}) {
  const bot = await startBot();
  const alice = bot.as('alice');
  return { bot, alice, game: await alice.run('challenge', { board, ...options }).message() };
}

describe('a whole game', () => {
  test('bare /challenge deals a 3×3, and each lone tap costs one request', async () => {
    const bot = await startBot();
    const alice = bot.as('alice');
    const game = await alice.run('challenge').message();
    const taps = winningTaps(game);
    expect(boardOn(game)).toMatchObject({ width: 3, height: 3 });
    expect(game.text).toContain(`Par ${taps.length}`);
    await bot.settle();
    const before = bot.discord.requests.length;
    let end = game;
    for (const tile of taps) {
      end = await tap(alice, end, tile);
      await bot.settle();
    }
    // The sweeps that `settle` runs make requests of their own, but only to read.
    const writes = bot.discord.requests.slice(before).filter(({ method }) => method !== 'GET');
    expect(writes.map(({ name }) => name)).toEqual(taps.map(() => 'callback'));
    expect(end.text).toContain(`Perfect! Solved in ${taps.length} move`);
    expect(end.text).toContain('Efficiency **100%**');
  });
});

describe('the board', () => {
  test('shows tiles that are home in green, and slides a whole run', async () => {
    const { alice, game } = await ownBoard('123456078');
    expect(styled(game, ButtonStyle.Success)).toEqual(['1', '2', '3', '4', '5', '6']);
    const moved = await tap(alice, game, 1);
    expect([cellsOn(moved), styled(moved, ButtonStyle.Success)]).toEqual([
      '023156478',
      ['2', '3', '5', '6'],
    ]);
    expect(moved.text).toContain('**2 moves**');
  });

  test('keeps its number of lines through hints, restarts and the give-up question', async () => {
    const { alice, game } = await ownBoard('867254301');
    let shown = game;
    for (const key of [5, 'Hint', 'Restart', 'Give up', 'Keep playing']) {
      shown = await tap(alice, shown, key);
      expect(shown.text.split('\n')).toHaveLength(game.text.split('\n').length);
    }
  });

  test('Undo and Restart keep the count', async () => {
    const { alice, game } = await ownBoard('123456078');
    const end = await tap(alice, game, 4, 'Undo', 1, 'Restart', 8);
    expect(end.text).toContain('Solved in 6 moves');
    expect(end.text).toContain('**4** over the par of 2');
  });

  test('hints lead home from a detour in the shortest distance, and each counts once', async () => {
    const { alice, game } = await ownBoard('123456078');
    let shown = await tap(alice, game, 1, 2, 'Hint', 'Hint');
    expect(shown.text).toContain('1 hint');
    expect(shown.text).toContain('5 moves to go');
    for (let left = 5; left > 0; left--) {
      shown = await tap(alice, shown, 'Hint');
      shown = await tap(alice, shown, ...styled(shown, ButtonStyle.Danger));
    }
    expect(shown.text).toContain('Solved in 8 moves');
  });

  test('Give up asks first', async () => {
    const { alice, game } = await ownBoard('123456078');
    const kept = await tap(alice, game, 'Give up', 'Keep playing', 4);
    expect(kept.text).toContain('**1 move**');
    expect((await tap(alice, kept, 'Give up', 'Yes, give up')).text).toContain(
      'Gave up after 1 move',
    );
  });
});

describe('typed moves', () => {
  test.each(['ULDR', 'drul', '8 2 1 8'])('%s solves 283104765', async (text) => {
    const { alice, game } = await ownBoard('283104765');
    expect(game.text.split('\n')[0]).toContain('ordered');
    expect((await (await typeMoves(alice, game, text)).message()).text).toContain(
      'Solved in 4 moves',
    );
  });

  test('a partial sequence follows the preference, and one Undo takes it back', async () => {
    const { alice, game } = await ownBoard('283104765');
    await alice.pick(await alice.run('settings').message(), 'tile').message();
    const moved = await (await typeMoves(alice, game, 'DR')).message();
    expect(cellsOn(moved)).toBe('023184765');
    expect(cellsOn(await tap(alice, moved, 'Undo'))).toBe('283104765');
  });

  test('an illegal move is named privately, and nothing is applied', async () => {
    const { bot, alice, game } = await ownBoard('283104765');
    const refusal = await (await typeMoves(alice, game, 'ULL')).message();
    expect([refusal.ephemeral, refusal.text]).toEqual([true, expect.stringContaining('3')]);
    expect((await tap(alice, bot.discord.latest(game), 'Undo')).text).toContain('**0 moves**');
  });
});

describe('options', () => {
  test.each([
    [{ board: '123456780' }, 'already at its goal'],
    [{ board: '1 2 3 4 5 6/7 8 9 10 0 11' }, '6×2 board does not fit'],
    [{ board: '283104765', goal: 'ordered' }, 'inversions'],
    [{ board: '112345670' }, 'Missing: 8'],
    [{ goal: 'zigzag' }, 'spiral'],
    [{ resume: true }, 'no unfinished games'],
  ])('%o is explained privately', async (options, cause) => {
    const bot = await startBot();
    const reply = await bot.as('alice').run('challenge', options).message();
    expect([reply.ephemeral, reply.text]).toEqual([true, expect.stringContaining(cause)]);
  });

  test('a goal written as a board gives the size to deal', async () => {
    const bot = await startBot();
    const game = await bot.as('alice').run('challenge', { goal: '5 4 3/2 1 0' }).message();
    expect(boardOn(game)).toMatchObject({ width: 3, height: 2 });
  });

  test('a board of unclear shape is asked about, and then played', async () => {
    const { alice, game: question } = await ownBoard('123405');
    const game = await tap(
      alice,
      question,
      question.labels.find((label) => label.startsWith('3')),
    );
    expect((await tap(alice, game, 5)).text).toContain('Solved in 1 move');
  });
});
