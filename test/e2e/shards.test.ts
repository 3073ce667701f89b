import { expect, it } from 'vitest';
import { describePostgres, environmentOf, freshLocation } from '../support/databases.js';
import { startDiscord } from '../support/discord.js';
import { spawnBot } from '../support/program.js';

describePostgres('two shards on one database', () => {
  it('register once, share a user’s data, and carry on without each other', async () => {
    const discord = await startDiscord({ shardCount: 2 });
    const { DATABASE_URL } = environmentOf(await freshLocation('postgres'));
    const start = (SHARD_IDS) => spawnBot(discord, { DATABASE_URL, SHARD_IDS, SHARD_COUNT: '2' });
    const [first, second] = [start('0'), start('1')];
    await Promise.all([first.printed(/Ready/), second.printed(/Ready/)]);
    expect(discord.requests.filter(({ name }) => name === 'putCommands')).toHaveLength(1);

    const [atClub, atSchool] = [discord.as('alice', 'general'), discord.as('alice', 'lecture')];
    const settings = await atClub.run('settings').message();
    await atClub.pick(settings, 'tile').message();
    const asks = [atSchool, discord.as('bob', 'lecture')].map((it) => it.run('/solve 283104765'));
    const [inHerNotation, inTheDefault] = await Promise.all(asks.map((ask) => ask.message()));
    expect(inHerNotation.text).toContain('DRUL');
    expect(inTheDefault.text).toContain('ULDR');
    const board = await atSchool.run('/challenge board:123056478').message();
    const moved = await atSchool.press(board, '4').message();

    second.child.kill('SIGKILL');
    await second.exited;
    await atClub.run('/solve 283104765').message('4 moves');
    await start('1').printed(/Ready/);
    const next = await atSchool.press(moved, '7').message();
    await atSchool.press(next, '8').message(/Solved/i);
    expect(discord.requests.filter(({ name }) => name === 'putCommands')).toHaveLength(1);
  });
});
