import { expect } from 'vitest';
import { browserTest, openChat } from '../support/browser.js';
import { spawnProgram } from '../support/program.js';

const keycaps = (rows) => rows.replace(/[1-9]/g, '$&\uFE0F\u20E3').replace('0', '⬛');

browserTest('/solve 283104765, typed in the demo, is paged to its end', async () => {
  const [url] = await spawnProgram(['demo']).printed(/http:\/\/127\.0\.0\.1:\d+/);
  const { page, type, press } = await openChat(url);
  const reply = page.getByRole('article');

  await type('/solve 283104765');
  await reply.getByRole('heading', { name: '4 moves, proven shortest' }).waitFor();
  expect(await reply.locator('pre').textContent()).toBe('ULDR');

  await press('Next');
  await reply.getByRole('button', { name: 'Next', disabled: true }).waitFor();
  expect(await reply.textContent()).toContain(`tile 8 left, blank →\n${keycaps('123\n804\n765')}`);
});
