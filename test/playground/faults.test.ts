import { expect, test } from 'vitest';
import { button, card, row, text } from './payloads.js';
import { refusal, startTinyBot } from './tiny-bot.js';

test('held requests take effect in the order of their release', async () => {
  const { discord, alice, post, receive } = await startTinyBot();
  const { message } = await post(card(row(button('A'))));
  const gate = discord.faults.hold('callback', { times: 2 });
  const updates = [];
  for (const [index, words] of ['older', 'newer'].entries()) {
    const { interaction } = await receive(alice.press(message, 'A'));
    updates.push(interaction.update(card(text(words))));
    await gate.reached(index + 1);
  }
  const [, newer] = await gate.reached(2);
  newer.release();
  await discord.waitFor(() => discord.latest(message).text === 'newer');
  gate.release();
  await Promise.all(updates);
  expect(discord.latest(message).text).toBe('older');
});

test('a delay can cost the deadline', async () => {
  const { discord, client, alice } = await startTinyBot({ deadlineMs: 50 });
  discord.faults.delay('callback', 100);
  client.on('interactionCreate', (interaction) => refusal(interaction.reply('slow')));
  alice.run('echo');
  expect(await discord.waitFor(() => discord.refused[0])).toMatchObject({ code: 10062 });
});

test('injected failures are retried by the client, and are not logged as refusals', async () => {
  const statuses = [];
  const onRequest = ({ name, status }) => name === 'editOriginal' && statuses.push(status);
  const { discord, post } = await startTinyBot({ onRequest });
  const { interaction } = await post('a');
  discord.faults.fail('editOriginal', { retryAfter: 0.01 });
  discord.faults.fail('editOriginal', { status: 502, times: 2 });
  await interaction.editReply('b');
  discord.faults.fail(({ body }) => body.content === 'c', { code: 200000 });
  expect(await refusal(interaction.editReply('c'))).toBe(200000);
  expect(statuses).toEqual([429, 502, 502, 200, 400]);
  expect(discord.refused).toEqual([]);
  expect(() => discord.faults.delay('editOrignal', 1)).toThrow('No route is called');
});

test('a request that is applied and then fails is applied twice by its retry', async () => {
  const { discord, client, alice } = await startTinyBot();
  discord.faults.fail('sendMessage', { status: 500, applied: true });
  await client.channels.cache.get(alice.channel.id).send('twice');
  expect(alice.messages().map((message) => message.text)).toEqual(['twice', 'twice']);
});

test('a wait that gives up names what was refused', async () => {
  const { discord, alice, receive } = await startTinyBot({ patienceMs: 1 });
  const { action, interaction } = await receive(alice.run('echo'));
  await refusal(interaction.reply(card(row(button('A'), button('A')))));
  await expect(action.message()).rejects.toThrow('id:A is used twice');
  await expect(discord.waitFor(() => false)).rejects.toThrow('id:A is used twice');
});
