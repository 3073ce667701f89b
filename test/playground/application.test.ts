import { expect, test } from 'vitest';
import { button, card, option, row } from './payloads.js';
import { refusal, startTinyBot } from './tiny-bot.js';

const command = (name, more = {}) => ({ name, description: 'd', ...more });
const PNG = Buffer.from('\x89PNG\r\n', 'latin1');

test('registration refuses what Discord refuses, and keeps the old list', async () => {
  const { discord, client } = await startTinyBot({ installTypes: ['guild'] });
  const put = (body) =>
    client.rest.put(`/applications/${discord.applicationId}/commands`, { body });
  const choices = Array.from({ length: 25 }, (_, n) => ({ name: 'n'.repeat(100), value: `${n}` }));
  for (const list of [
    [command('Solve')],
    [command('two words')],
    [command('a'), command('a')],
    [command('a', { description_localizations: { zh: 'x' } })],
    [command('a', { options: [option(3, 'a'), option(3, 'b', { required: true })] })],
    [command('a', { options: [option(1, 'a'), option(3, 'b')] })],
    [command('a', { options: [option(3, 'a', { autocomplete: true, choices })] })],
    [command('a', { options: [option(4, 'a', { choices })] })],
    [command('a', { options: [...'abcd'].map((name) => option(3, name, { choices })) })],
    [command('a', { integration_types: [0, 1] })],
  ]) {
    expect(await refusal(put(list))).toBe(50035);
  }
  const many = (prefix, length) => Array.from({ length }, (_, n) => command(prefix + n));
  expect(await refusal(put(many('a', 101)))).toBe(30032);
  expect(discord.commands().map(({ name }) => name)).toEqual(['echo', 'admin']);

  const ids = async () => (await put(many('a', 100))).map(({ id }) => id);
  expect(await ids()).toEqual(await ids());
  expect(await refusal(put(many('b', 100)))).toBe(30034);
  expect((await client.application.fetch()).integrationTypesConfig).not.toHaveProperty('1');
});

test("a server's commands are offered there alone", async () => {
  const { discord, client, alice } = await startTinyBot();
  await client.application.commands.set([command('local')], discord.server('club').id);
  const offers = (person) => person.commands().some(({ name }) => name === 'local');
  const people = [alice, discord.as('alice', 'lecture'), discord.as('alice', 'dm')];
  expect(people.map(offers)).toEqual([true, false, false]);
});

test('emoji are checked, served, and must exist to be put on a button', async () => {
  const { discord, client, post } = await startTinyBot();
  const { emojis } = client.application;
  const create = (name, attachment = PNG) => emojis.create({ name, attachment });
  const tile = await create('tile_1');
  expect(await refusal(create('tile_1'))).toBe(50035);
  expect(await refusal(create('no-dashes'))).toBe(50035);
  expect(await refusal(create('words', Buffer.from('no picture')))).toBe(50035);
  expect(await refusal(create('big', Buffer.concat([PNG], 256 * 1024 + 1)))).toBe(50035);
  const served = await fetch(`${discord.url}/emojis/${tile.id}`);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(PNG);

  const payload = card(row(button('a', { emoji: { id: tile.id } })));
  const { interaction } = await post(payload);
  await tile.delete();
  expect((await emojis.fetch()).size).toBe(0);
  expect(await refusal(interaction.editReply(payload))).toBe(50035);
});

test('a route over its rate answers 429, with the headers that say how long to wait', async () => {
  const { discord } = await startTinyBot({
    rateLimits: { listEmojis: { limit: 1, windowMs: 60_000 } },
  });
  const list = (token = discord.token) =>
    fetch(`${discord.apiUrl}/v10/applications/${discord.applicationId}/emojis`, {
      headers: { authorization: `Bot ${token}` },
    });
  expect((await list('wrong')).status).toBe(401);
  expect((await list()).headers.get('x-ratelimit-remaining')).toBe('0');
  const second = await list();
  expect(second.status).toBe(429);
  expect((await second.json()).retry_after).toBe(Number(second.headers.get('retry-after')));
});
