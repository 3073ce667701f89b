import { expect, it } from 'vitest';
import { DAY } from '../../src/platform/clock.js';
import { startBot } from '../support/bot.js';
import { describeEachEngine } from '../support/databases.js';
import { tablesMentioning } from '../support/mentions.js';
import { playOut } from '../support/play.js';

async function finishAGame(bot, channel) {
  const alice = bot.as('alice', channel);
  await playOut(alice, await alice.run('challenge', { board: '123456708' }).message());
  await bot.settle();
}

async function pass(bot, days) {
  bot.clock.advance(days * DAY);
  await bot.settle();
}

const gamesKept = async ({ db }) => (await db.selectFrom('attempts').select('id').execute()).length;

describeEachEngine('a server’s data', (engine) => {
  it('goes 30 days after the bot is removed, even while it was offline, and no other’s goes', async () => {
    const bot = await startBot({ engine });
    await finishAGame(bot, 'general');
    await finishAGame(bot, 'lecture');
    await bot.as('alice').run('/solve 283104765').message();

    await bot.restart(() => {
      bot.discord.removeBot('club');
      bot.clock.advance(40 * DAY);
    });
    await pass(bot, 0);
    await pass(bot, 29);
    expect(await gamesKept(bot)).toBe(2);

    await pass(bot, 2);
    expect(await gamesKept(bot)).toBe(1);
    expect(await tablesMentioning(bot.db, bot.discord.server('club').id)).toEqual([]);
  });

  it('stays where the commands were installed without the bot, which is no removal', async () => {
    const bot = await startBot({ engine });
    bot.discord.addServer('library', { channels: ['hall'], commandsOnly: true });
    await finishAGame(bot, 'hall');
    await pass(bot, 31);
    await pass(bot, 31);
    expect(await gamesKept(bot)).toBe(1);
  });

  it('stays if the bot is added back in time', async () => {
    const bot = await startBot({ engine });
    await finishAGame(bot, 'general');
    bot.discord.removeBot('club');
    await pass(bot, 1);
    bot.discord.addBot('club');
    await pass(bot, 500);
    await pass(bot, 31);
    expect(await gamesKept(bot)).toBe(1);
  });

  it('stays through an outage, on another shard, and while Discord cannot be asked', async () => {
    const bot = await startBot({ engine, expectErrors: true, playground: { shardCount: 2 } });
    await finishAGame(bot, 'general');
    await finishAGame(bot, 'lecture');
    await finishAGame(bot, 'lounge');
    await bot.app.stop();
    Object.assign(bot, await bot.launch({ SHARD_IDS: '0', SHARD_COUNT: '2' }));
    bot.discord.setAvailable('club', false);
    await pass(bot, 366);

    bot.discord.faults.fail('listServers', { status: 503, times: 4 });
    await pass(bot, 31);
    expect(await gamesKept(bot)).toBe(3);
    await pass(bot, 0);
    expect(await gamesKept(bot)).toBe(2);
  });

  it('goes from a DM or a user install after a year and 30 days unused, and use resets that', async () => {
    const bot = await startBot({ engine });
    await finishAGame(bot, 'dm');
    await finishAGame(bot, 'lounge');
    await pass(bot, 366);
    await bot.as('alice', 'dm').run('/help').message();
    await pass(bot, 29);
    expect(await gamesKept(bot)).toBe(2);

    await pass(bot, 2);
    expect(await gamesKept(bot)).toBe(1);
    expect(await tablesMentioning(bot.db, bot.discord.server('elsewhere').id)).toEqual([]);
  });
});
