import { expect, test } from 'vitest';
import { whyRefused } from '../../playground/rules/message.js';
import { button, card, row, text, V2 } from './payloads.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const container = (...components) => ({ type: 17, components });
const buttonRows = (count) => times(count, (r) => row(...times(5, (c) => button(`${r}.${c}`))));
const menu = (count, more = {}) => {
  const options = times(count, (n) => ({ label: `${n}`, value: `${n}` }));
  return { type: 3, custom_id: 'menu', options, ...more };
};
const gallery = (count) => ({
  type: 12,
  items: times(count, () => ({ media: { url: 'https://example.com/a.png' } })),
});
const x = (count) => 'x'.repeat(count);

test.each([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['legacy rows', 5, (n) => ({ components: buttonRows(n) })],
  ['embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 'a' })) })],
  [
    'embed text',
    6000,
    (n) => ({ embeds: [{ description: x(4096) }, { description: x(n - 4096) }] }),
  ],
  ['components', 40, (n) => card(container(...buttonRows(6), ...times(n - 37, () => text('a'))))],
  ['text in all', 4000, (n) => card(text(x(2000)), container(text(x(n - 2000))))],
  ['buttons in a row', 5, (n) => card(row(...times(n, (c) => button(`${c}`))))],
  ['a label', 80, (n) => card(row(button(x(n))))],
  ['a custom_id', 100, (n) => card(row(button('a', { custom_id: x(n) })))],
  ['menu options', 25, (n) => card(row(menu(n)))],
  ['a placeholder', 150, (n) => card(row(menu(1, { placeholder: x(n) })))],
  ['gallery items', 10, (n) => card(gallery(n))],
  [
    'section texts',
    3,
    (n) => card({ type: 9, components: times(n, () => text('a')), accessory: button('a') }),
  ],
  ['keycaps', 90, (n) => card(text('1️⃣'.repeat(n)))],
  ['mixed emoji', 90, (n) => card(text('<:t1:12>⬛👩‍👩‍👧'.repeat(20)), text('➡️'.repeat(n - 60)))],
  ['a nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
])('%s: %i pass and one more does not', (_, limit, make) => {
  expect(whyRefused(make(limit))).toBeUndefined();
  expect(whyRefused(make(limit + 1))).toContain('Invalid Form Body');
});

test.each([
  ['a repeated custom_id', card(row(button('a')), row(button('a'))), 'used twice'],
  ['content beside the V2 flag', { ...card(text('a')), content: 'a' }, 'IS_COMPONENTS_V2'],
  ['a container without the flag', { components: [container(text('a'))] }, 'IS_COMPONENTS_V2'],
  ['nested containers', card(container(container(text('a')))), 'components.0.components.0'],
  ['a button with no id', card(row(button('a', { custom_id: undefined }))), 'custom_id'],
  ['a blank button', card(row(button(' '))), 'label or an emoji'],
  ['a link with an id', card(row(button('a', { style: 5, url: 'https://example.com' }))), 'link'],
  ['an emoji that is none', card(row(button('a', { emoji: { name: '←' } }))), 'Invalid emoji'],
  ['a menu beside a button', card(row(menu(1), button('a'))), 'one select'],
  ['more picks than options', card(row(menu(1, { max_values: 2 }))), 'max_values'],
  ['an empty message', { content: ' ' }, 'empty message'],
  ['an empty V2 message', { flags: V2 }, 'empty message'],
  ['a misspelt key', card(row(button('a', { customId: 'a' }))), 'customId'],
  ['a missing file', card({ type: 13, file: { url: 'attachment://a.txt' } }), 'a.txt'],
  [
    'mentions both parsed and listed',
    { content: 'a', allowed_mentions: { parse: ['roles'], roles: ['1'] } },
    'parsed and listed',
  ],
])('%s is refused', (_, payload, cause) => {
  expect(whyRefused(payload)).toContain(cause);
});

test('arrows, digits and emoji in code do not count as emoji', () => {
  expect(
    whyRefused(card(text(`${'↑ 8 ↔'.repeat(100)}\`\`\`${'⬛'.repeat(100)}\`\`\``))),
  ).toBeUndefined();
});
