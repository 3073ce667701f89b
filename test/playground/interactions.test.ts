import { expect, test } from 'vitest';
import { button, card, EPHEMERAL, row, text, V2 } from './payloads.js';
import { refusal, startTinyBot } from './tiny-bot.js';

const callback = ({ client, id, token }, body) =>
  client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false });

test('a late answer finds the token dead', async () => {
  const { alice, receive } = await startTinyBot({ deadlineMs: 1 });
  const { action, interaction } = await receive(alice.run('echo'));
  await expect(action.message()).rejects.toThrow('did not respond within 1 ms');
  expect(await refusal(interaction.reply('late'))).toBe(10062);
  expect(await refusal(interaction.webhook.send('late'))).toBe(10015);
});

test('of two overlapping answers, one is refused and logged', async () => {
  const { discord, alice, receive } = await startTinyBot();
  const { interaction } = await receive(alice.run('echo'));
  const codes = await Promise.all([interaction.reply('a'), interaction.reply('b')].map(refusal));
  expect(codes.toSorted()).toEqual([40060, undefined]);
  expect(discord.refused).toMatchObject([{ name: 'callback', status: 400, code: 40060 }]);
  expect(alice.messages()).toHaveLength(1);
});

test('a token lasts 15 minutes by the given clock, and a press brings a fresh one', async () => {
  let now = Date.UTC(2030, 0, 1);
  const { discord, alice, post, receive } = await startTinyBot({ now: () => now });
  const { interaction, message } = await post({ flags: EPHEMERAL, components: [row(button('A'))] });
  expect(interaction.createdTimestamp).toBe(now);
  now += 15 * 60_000;
  await interaction.editReply('in time');
  now += 1;
  expect(await refusal(interaction.editReply('late'))).toBe(50027);
  expect(await refusal(interaction.channel.messages.edit(message.id, 'private'))).toBe(10008);

  const press = await receive(alice.press(message, 'A'));
  await press.interaction.deferUpdate();
  await press.interaction.editReply('fresh');
  expect(discord.latest(message).text).toBe('fresh');
});

test('a callback must suit its interaction, and a refused one can be mended', async () => {
  const { alice, receive } = await startTinyBot();
  const { action, interaction } = await receive(alice.run('echo'));
  const field = (n) => ({ type: 18, label: 'a', component: { type: 4, custom_id: n, style: 1 } });
  const modal = (ids) => ({
    type: 9,
    data: { custom_id: 'm', title: 't', components: ids.map(field) },
  });
  for (const body of [
    { type: 6 },
    { type: 7, data: { content: 'a' } },
    { type: 8, data: { choices: [] } },
    { type: 5, data: { flags: V2 } },
    modal([...'abcdef']),
    modal([...'aa']),
  ]) {
    expect(await refusal(callback(interaction, body))).toBe(50035);
  }
  await callback(interaction, modal([...'abcde']));
  const filled = Object.fromEntries([...'abcde'].map((id) => [id, id]));
  const submitted = await receive(alice.submit(await action.modal(), filled));
  expect(await refusal(callback(submitted.interaction, modal(['a'])))).toBe(50035);
  expect(await refusal(callback(submitted.interaction, { type: 6 }))).toBe(50035);
});

test('the first response fixes visibility, and a follow-up fills a deferral', async () => {
  const { alice, receive } = await startTinyBot();
  const { action, interaction } = await receive(alice.run('echo'));
  await interaction.deferReply();
  await interaction.followUp({ content: 'meant to be private', flags: EPHEMERAL });
  await interaction.followUp({ content: 'private', flags: EPHEMERAL });
  expect(alice.messages().map(({ ephemeral }) => ephemeral)).toEqual([false, true]);
  await interaction.deleteReply((await action.followUp()).id);
  await interaction.deleteReply();
  expect(alice.messages()).toEqual([]);
  expect(await refusal(interaction.fetchReply())).toBe(10008);
});

test('Components V2 is for good, and converting clears the content', async () => {
  const { post } = await startTinyBot();
  const { interaction } = await post('plain');
  expect(await refusal(interaction.editReply(card(text('a'))))).toBe(50035);
  await interaction.editReply({ ...card(text('a')), content: null });
  expect(await refusal(interaction.editReply({ content: 'b', flags: 0 }))).toBe(50035);
});

test('a user install has five follow-ups, and may be forced private', async () => {
  const { discord, post } = await startTinyBot();
  discord.addServer('strict', { channels: ['quiet'], hasBot: false, allowsExternalApps: false });
  const { interaction, message } = await post('public?', discord.as('alice', 'quiet'));
  expect(message.ephemeral).toBe(true);
  for (let sent = 0; sent < 5; sent++) await interaction.followUp('more');
  expect(await refusal(interaction.followUp('too many'))).toBe(40094);
});

test('files resolve, stay through an edit unless left out, and have a size limit', async () => {
  const { discord, post } = await startTinyBot();
  const shown = card({ type: 12, items: [{ media: { url: 'attachment://a.png' } }] });
  const files = ['a.png', 'unshown.png'].map((name) => ({ name, attachment: Buffer.from(name) }));
  const { interaction, message } = await post({ ...shown, files });
  expect(message.attachments.map(({ bytes }) => String(bytes))).toEqual(['a.png']);

  const edited = await interaction.editReply(shown);
  expect(await (await fetch(edited.components[0].items[0].media.url)).text()).toBe('a.png');
  expect(await refusal(interaction.editReply({ ...shown, attachments: [] }))).toBe(50035);
  await interaction.editReply({ ...card(text('none')), attachments: [] });
  expect(discord.latest(message).data.files).toEqual([]);

  const big = (mebibytes) => ({ name: 'big', attachment: Buffer.alloc(mebibytes * 2 ** 20) });
  expect(await refusal(interaction.followUp({ files: [big(11)] }))).toBe(50045);
  expect(await refusal(interaction.followUp({ files: [big(9), big(9), big(9)] }))).toBe(40005);
});

test('a press on a message that is then deleted cannot update it', async () => {
  const { discord, alice, post, receive } = await startTinyBot();
  const { message } = await post(card(row(button('A'))));
  const { interaction } = await receive(alice.press(message, 'A'));
  discord.deleteMessage(message);
  expect(await refusal(interaction.update(card(text('a'))))).toBe(10008);
});
