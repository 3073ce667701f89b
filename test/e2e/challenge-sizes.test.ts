import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import { startBot } from '../support/bot.js';
import { boardOn, playOut, styled, tap } from '../support/play.js';

test.each([
  ['4x4', 'medium'],
  ['5x5', 'easy'],
  ['2x5', 'hard'],
])('a %s %s is played to the end', async (size, difficulty) => {
  const bot = await startBot();
  const alice = bot.as('alice');
  const game = await alice.run('challenge', { size, difficulty }).message();
  expect(`${boardOn(game).width}x${boardOn(game).height}`).toBe(size);
  const end = await playOut(alice, game);
  expect(end.text).toContain('Solved in');
  const review = await alice.press(end, 'Review').message();
  expect(review.text).toContain('Move 1 of');
});

test('a random 5×5 calls its par the best known, and each hint followed shortens the way', async () => {
  const bot = await startBot({ env: { SOLVE_TIMEOUT_MS: '100' } });
  const alice = bot.as('alice');
  let game = await alice.run('challenge', { size: '5x5' }).message();
  const toGo = [Number(/Best known (\d+)/.exec(game.text)[1]) + 1];
  for (let count = 0; count < 5; count++) {
    const hinted = await tap(alice, game, 'Hint');
    toGo.push(Number(/Best known: (\d+) to go/.exec(hinted.text)[1]));
    game = await tap(alice, hinted, ...styled(hinted, ButtonStyle.Danger));
  }
  expect(toGo.slice(1).every((left, index) => left < toGo[index])).toBe(true);
});
