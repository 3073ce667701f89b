import { expect, test } from 'vitest';
import { card, text } from './payloads.js';
import { refusal, startTinyBot } from './tiny-bot.js';

async function startSender(options = {}) {
  const bot = await startTinyBot(options);
  const pathOf = (name) => `/channels/${bot.discord.channel(name).id}/messages`;
  const send = (name, body, files?) => bot.client.rest.post(pathOf(name), { body, files });
  return { ...bot, pathOf, send };
}

test('an enforced nonce sends once, but only for a few minutes', async () => {
  let now = Date.UTC(2030, 0, 1);
  const { alice, send } = await startSender({ now: () => now });
  const body = { content: 'daily', nonce: 'n', enforce_nonce: true };
  const first = await send('general', body);
  expect((await send('general', body)).id).toBe(first.id);
  now += 5 * 60_000;
  await send('general', body);
  expect(alice.messages()).toHaveLength(2);
});

test('history is newest first, paged, and leaves out private messages', async () => {
  const { client, post, send, pathOf } = await startSender();
  const first = await send('general', { content: '1' });
  await post({ content: 'private', flags: 64 });
  await send('general', { content: '2' });
  const last = await send('general', { content: '3' });
  const list = async (query) => {
    const found = await client.rest.get(pathOf('general'), { query: new URLSearchParams(query) });
    return found.map(({ content }) => content);
  };
  expect(await list({})).toEqual(['3', '2', '1']);
  expect(await list({ before: last.id, limit: '1' })).toEqual(['2']);
  expect(await list({ after: first.id, limit: '1' })).toEqual(['2']);
});

test('access, permissions and deleted channels have their own codes', async () => {
  const { discord, client, send, pathOf } = await startSender();
  const body = { content: 'a' };
  expect(await refusal(send('announcements', body))).toBe(50013);
  expect(await refusal(send('lounge', body))).toBe(50001);
  discord.setBotPermissions({ server: 'school' }, ['ViewChannel', 'SendMessages']);
  expect(await refusal(send('lecture', body, [{ name: 'a', data: 'a' }]))).toBe(50013);
  discord.setBotPermissions({ channel: 'lecture' }, []);
  expect(await refusal(send('lecture', body))).toBe(50001);
  const path = pathOf('puzzles');
  discord.deleteChannel('puzzles');
  expect(await refusal(client.rest.post(path, { body }))).toBe(10003);
});

test("discord.js works out the bot's permissions as the stand-in does", async () => {
  const { discord, client, alice, receive } = await startSender();
  discord.setBotPermissions({ channel: 'general' }, ['ViewChannel', 'MentionEveryone']);
  const { interaction } = await receive(alice.run('echo'));
  const expected = ['ViewChannel', 'MentionEveryone'];
  expect(interaction.appPermissions.toArray()).toEqual(expected);
  expect(interaction.channel.permissionsFor(client.user).toArray()).toEqual(expected);
});

test('pings follow allowed_mentions, its defaults, and what the bot may mention', async () => {
  const { discord, post, send } = await startSender();
  const user = `<@${discord.user('bob').id}>`;
  const [role, staff] = ['puzzlers', 'staff'].map((name) => `<@&${discord.role(name).id}>`);
  const payload = card(text(`${user} ${role} ${staff} @everyone`));
  const pinged = () => discord.pings.splice(0).map(({ mention }) => mention);

  const { interaction } = await post({ ...payload, allowedMentions: { parse: [] } });
  expect(pinged()).toEqual([]);
  await interaction.editReply(payload);
  expect(pinged()).toEqual([user]);
  await send('general', payload);
  expect(pinged()).toEqual([user, role]);
  discord.setBotPermissions({ server: 'club' }, ['ViewChannel', 'SendMessages', 'MentionEveryone']);
  await send('general', { ...payload, allowed_mentions: { roles: [discord.role('staff').id] } });
  expect(pinged()).toEqual([staff]);
});
