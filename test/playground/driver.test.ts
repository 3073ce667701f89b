import { expect, test } from 'vitest';
import { button, card, EPHEMERAL, row, text } from './payloads.js';
import { startTinyBot } from './tiny-bot.js';

test('a command, a deferral, a press and a stale press travel through discord.js', async () => {
  const { discord, alice, receive } = await startTinyBot();
  const { action, interaction } = await receive(alice.run('/echo 1 2 3 times:2 private:True'));
  expect(interaction.options.data.map(({ name, value }) => [name, value])).toEqual([
    ['words', '1 2 3'],
    ['times', 2],
    ['private', true],
  ]);
  await interaction.deferReply({ withResponse: true });
  expect((await action.ack()).type).toBe('deferReply');
  expect(alice.messages()[0].loading).toBe(true);
  await interaction.editReply(card(text('one'), row(button('Next'))));
  const first = await action.message();

  const press = await receive(alice.press(first, 'Next'));
  await press.interaction.update(card(text('two'), row(button('Back'))));
  expect((await press.action.message()).labels).toEqual(['Back']);
  expect([first.text, discord.latest(first).text]).toEqual(['one', 'two']);

  const stale = await receive(alice.press(first, 'Next'));
  expect(stale.interaction.customId).toBe('id:Next');
  expect(stale.interaction.message.components[0].content).toBe('two');
  expect(discord.refused).toEqual([]);
});

test('subcommands carry resolved channels, roles and users', async () => {
  const { discord, receive } = await startTinyBot();
  const values = { channel: '#puzzles', role: 'staff', user: discord.user('bob') };
  const { interaction } = await receive(discord.as('admin').run('admin daily', values));
  expect(interaction.options.getSubcommand()).toBe('daily');
  expect(interaction.options.getChannel('channel').name).toBe('puzzles');
  expect(interaction.options.getRole('role').mentionable).toBe(false);
  expect(interaction.options.getMember('user').displayName).toBe('Bob');
  expect(interaction.memberPermissions.has('ManageGuild')).toBe(true);
});

test("a person cannot send what Discord's client would not", async () => {
  const { discord, alice, post } = await startTinyBot();
  expect(() => alice.run('nothing')).toThrow('no /nothing');
  expect(() => alice.run('admin')).toThrow('needs a subcommand: daily');
  expect(() => alice.run('admin daily')).toThrow('channel is required');
  expect(() => alice.run('admin daily channel:lecture')).toThrow('no channel called lecture');
  expect(() => alice.run('echo', { times: 6 })).toThrow('at most 5');
  expect(() => alice.run('echo times:1.5')).toThrow('cannot be');
  expect(() => alice.run('echo', { tone: 'soft' })).toThrow('one of: loud');
  expect(() => alice.run('echo', { word: 'x' })).toThrow('no option called word');
  expect(() => discord.as('alice', 'dm').run('admin daily')).toThrow('no /admin');
  expect(() => discord.as('alice', 'lounge').run('admin daily')).toThrow('no /admin');
  expect(alice.commands().map(({ name }) => name)).toEqual(['echo']);
  const { message } = await post(card(row(button('Off', { disabled: true }))));
  expect(() => alice.press(message, 'Off')).toThrow('disabled');
});

test('autocomplete, menus and modals', async () => {
  const { discord, alice, receive, post } = await startTinyBot();
  const typing = await receive(alice.autocomplete('echo', 'goal', 'sp', { words: 'hi' }));
  expect(typing.interaction.options.getFocused()).toBe('sp');
  await typing.interaction.respond([{ name: 'Spiral', value: 'spiral' }]);
  expect(await typing.action.choices()).toMatchObject([{ value: 'spiral' }]);

  const goals = { type: 3, custom_id: 'goal', options: [{ label: 'Spiral', value: 's' }] };
  const { message } = await post(card(row(goals), row({ type: 8, custom_id: 'where' })));
  const where = await receive(alice.pick(message, 'puzzles', 'where'));
  expect(where.interaction.channels.first().id).toBe(discord.channel('puzzles').id);
  const picked = await receive(alice.pick(message, 'Spiral'));
  expect(picked.interaction.values).toEqual(['s']);

  const input = { type: 4, custom_id: 'moves', style: 1, max_length: 4 };
  const components = [{ type: 18, label: 'Moves', component: input }];
  await picked.interaction.showModal({ custom_id: 'form', title: 'Type', components });
  const modal = await picked.action.modal();
  expect(() => alice.submit(modal, 'ULDRU')).toThrow('0 to 4 characters');
  const sent = await receive(alice.submit(modal, { Moves: 'ULDR' }));
  await sent.interaction.update(card(text(sent.interaction.fields.getTextInputValue('moves'))));
  expect(discord.latest(message).text).toBe('ULDR');
});

test('an ephemeral message has one viewer, who can dismiss it', async () => {
  const { discord, alice, post } = await startTinyBot();
  const bob = discord.as('bob');
  const { message, interaction } = await post({ flags: EPHEMERAL, components: [row(button('A'))] });
  expect([alice.messages().length, bob.messages().length]).toEqual([1, 0]);
  expect(() => bob.press(message, 'A')).toThrow('cannot see');
  alice.dismiss(message);
  await interaction.editReply('still reachable');
  expect(alice.messages()).toEqual([]);
});

test('DMs and user installs arrive without a cached server', async () => {
  const { discord, receive } = await startTinyBot();
  const dm = await receive(discord.as('bob', 'dm', { locale: 'zh-TW' }).run('echo'));
  expect(dm.interaction).toMatchObject({ guildId: null, context: 1, locale: 'zh-TW' });
  const guest = await receive(discord.as('bob', 'lounge').run('echo'));
  expect(guest.interaction.inRawGuild()).toBe(true);
  await guest.interaction.reply({ content: 'hello', withResponse: true });
  expect((await guest.action.message()).ephemeral).toBe(false);
});
