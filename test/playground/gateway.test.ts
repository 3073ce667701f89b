import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { logIn, newClient, startDiscord, startTinyBot } from './tiny-bot.js';

const namesOf = (guilds) => [...guilds.values()].map(({ name }) => name);

test('a wrong token or an unapproved intent fails the login', async () => {
  const discord = await startDiscord();
  await expect(newClient(discord).login('wrong')).rejects.toThrow('invalid token');
  const greedy = newClient(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(greedy.login(discord.token)).rejects.toThrow('disallowed intents');
});

test('servers are shared among shards, and DMs go to shard 0', async () => {
  const { discord, client, receive } = await startTinyBot({ shardCount: 2 });
  expect(client.guilds.cache.map(({ name, shardId }) => `${name} ${shardId}`).sort()).toEqual([
    'club 0',
    'school 1',
  ]);
  const heard = [];
  client.ws.on('INTERACTION_CREATE', (_, shard) => heard.push(shard));
  for (const channel of ['lecture', 'dm', 'general'])
    await receive(discord.as('bob', channel).run('echo'));
  expect(heard).toEqual([1, 0, 0]);
});

test('after a drop the client resumes, and gets what it missed once', async () => {
  const { discord, client, alice, receive } = await startTinyBot();
  const heard = [];
  client.on('interactionCreate', ({ id }) => heard.push(id));
  const before = await receive(alice.run('echo'));
  discord.gateway.drop();
  const during = await receive(alice.run('echo'));
  during.action.redeliver();
  await receive(during.action);
  expect(heard).toEqual([before.action.id, during.action.id, during.action.id]);
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test('a fatal close reaches the client', async () => {
  const { discord, client } = await startTinyBot();
  const disconnected = once(client, 'shardDisconnect');
  discord.gateway.close(4004);
  expect((await disconnected)[0].code).toBe(4004);
});

test('joining, outages and removal are told apart, online and offline', async () => {
  const discord = await startDiscord();
  discord.removeBot('school');
  const client = await logIn(discord);
  expect(namesOf(client.guilds.cache)).toEqual(['club']);
  for (const [event, change] of [
    ['guildCreate', () => discord.addServer('new')],
    ['guildUnavailable', () => discord.setAvailable('new', false)],
    ['guildAvailable', () => discord.setAvailable('new', true)],
    ['guildDelete', () => discord.removeBot('club')],
  ]) {
    change();
    await once(client, event);
  }
  expect(namesOf(await client.guilds.fetch())).toEqual(['new']);
});
