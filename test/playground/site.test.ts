import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startDiscord, startTinyBot } from './tiny-bot.js';

async function statusOf(discord, path, headers = {}) {
  const [response] = await once(get(discord.url, { path, headers }), 'response');
  return response.resume().statusCode;
}

test('only its own origin reaches the page, and only its own files are served', async () => {
  const discord = await startDiscord();
  expect(await statusOf(discord, '/', { origin: discord.url })).toBe(200);
  expect(await statusOf(discord, '/', { host: 'rebound.example' })).toBe(403);
  expect(await statusOf(discord, '/../../package.json')).toBe(404);
  expect(await statusOf(discord, '//')).toBe(404);
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
    const posted = await fetch(`${discord.url}/act`, { method: 'POST', headers: { origin } });
    expect(posted.status).toBe(403);
    const socket = new WebSocket(`${discord.url}/views`, { origin });
    await expect(once(socket, 'open')).rejects.toThrow();
  }
});

test('the picker completes commands, options and values', async () => {
  const { discord, client } = await startTinyBot();
  client.on('interactionCreate', (interaction) =>
    interaction.respond([{ name: 'Spiral', value: `${interaction.options.getFocused()}iral` }]),
  );
  const offered = async (line, locale = 'en-US') => {
    const seat = { user: 'admin', channel: 'general', locale };
    const body = JSON.stringify({ seat, deed: { kind: 'suggest', line } });
    const response = await fetch(`${discord.url}/act`, { method: 'POST', body });
    return (await response.json()).suggestions.items;
  };
  const lines = async (line) => (await offered(line)).map((item) => item.line);
  expect(await lines('/')).toEqual(['/admin daily ', '/echo ']);
  expect(await offered('/ec', 'zh-CN')).toMatchObject([{ description: '复述' }]);
  expect(await lines('/echo hi t')).toEqual(['/echo hi times:', '/echo hi tone:']);
  expect(await lines('/echo hi tone:very')).toEqual(['/echo hi tone:loud ']);
  expect(await lines('/echo hi goal:sp')).toEqual(['/echo hi goal:spiral ']);
  expect(await lines('/admin daily channel:puz')).toEqual(['/admin daily channel:#puzzles ']);
});
