import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/clock.js';
import { LeaseRepository } from '../../src/storage/leases.js';
import { TileEmojiRepository } from '../../src/storage/tile-emojis.js';
import { startBot } from '../support/bot.js';

/** A 4×4 and a 5×5, each a few moves from its goal. */
const FIFTEEN = '1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12';
const TWENTY_FOUR = '1 2 3 4 5/6 7 8 9 10/11 12 0 13 15/16 17 18 14 19/21 22 23 24 20';
const TILES = 49;

const uploads = ({ discord }) =>
  discord.requests.filter(({ name, status }) => name === 'createEmoji' && status < 300);
const solve = (bot, board) => bot.as('alice').run('solve', { board }).message();

/** A bot that has not uploaded yet. `begin` starts it afresh with uploads on. */
async function startWithout() {
  const bot = await startBot();
  const launch = () => bot.launch({}, { tileEmojis: true });
  const begin = async () => {
    await bot.app.stop();
    Object.assign(bot, await launch());
  };
  return { bot, begin, launch };
}

describe('the bot’s own tile emojis', () => {
  it('take over from the grid once all are there, and mark the moved tile', async () => {
    const { bot, begin } = await startWithout();
    const gate = bot.discord.faults.hold('createEmoji');
    await begin();
    await gate.reached(1);
    expect((await solve(bot, FIFTEEN)).text).toContain('13 14 15 12');
    gate.release();
    await bot.settle();

    const ids = new Map(bot.discord.emojis().map(({ name, id }) => [name, id]));
    const row = (...names) => names.map((n) => `<:tile_${n}:${ids.get(`tile_${n}`)}>`).join('');
    expect((await solve(bot, FIFTEEN)).text).toContain(row(5, '6_moved', 0, 8));
    expect((await solve(bot, TWENTY_FOUR)).text).toContain(row(11, 12, '13_moved', 0, 15));
    const pasted = [row(1, 2, 3, 4), row(5, 6, 7, 8), row(9, 10, 11, 0), row(13, 14, 15, 12)];
    expect((await solve(bot, pasted.join('\n'))).text).toContain('1 move, proven shortest');
  });

  it('are uploaded once, by two processes, through a rate limit and a restart', async () => {
    const { bot, begin, launch } = await startWithout();
    const gate = bot.discord.faults.hold('createEmoji');
    await begin();
    await gate.reached(1);
    const second = await launch();
    await second.app.settle();
    expect(uploads(bot)).toHaveLength(0);
    bot.discord.faults.fail('createEmoji', { retryAfter: 0.05 });
    gate.release();
    await bot.settle();
    await second.app.settle();
    await second.app.stop();
    await begin();
    await bot.settle();
    expect(uploads(bot)).toHaveLength(TILES);
    expect((await solve(bot, FIFTEEN)).text).toContain('<:tile_15:');
  });

  it('resume after a stop that lost an upload’s answer', async () => {
    const { bot, begin } = await startWithout();
    const tileFour = ({ name, body }) => name === 'createEmoji' && body.name === 'tile_4';
    const gate = bot.discord.faults.hold(tileFour, { applied: true });
    await begin();
    await gate.reached(1);
    await begin();
    gate.release();
    await bot.settle();
    expect(bot.discord.emojis()).toHaveLength(TILES);
    const stored = await new TileEmojiRepository(bot.db, bot.discord.applicationId).all();
    expect(stored).toEqual(new Map(bot.discord.emojis().map(({ name, id }) => [name, id])));
  });

  it('wait for the lease of a process that died, and ignore another application’s ids', async () => {
    const { bot, begin } = await startWithout();
    const lease = { name: `tile-emojis:${bot.discord.applicationId}`, holder: 'dead' };
    await new LeaseRepository(bot.db).claim(lease, bot.clock.now(), 2 * MINUTE);
    await new TileEmojiRepository(bot.db, '1').put('tile_1', '99');
    await begin();
    await bot.settle();
    expect(uploads(bot)).toHaveLength(0);
    bot.clock.advance(HOUR);
    await bot.settle();
    expect(uploads(bot)).toHaveLength(TILES);
  });
});
