import { expect, it } from 'vitest';
import { createLogger } from '../../src/platform/log.js';

it('keeps tokens out of the log, wherever they turn up', () => {
  const lines = [];
  const destination = { write: (line) => lines.push(line) };
  const logger = createLogger({ level: 'info', secrets: ['bot.token', undefined], destination });
  const cause = new Error('POST /webhooks/12/aW50ZXJhY3Rpb24/messages/@original failed');
  const err = Object.assign(new Error('Refused bot.token', { cause }), {
    code: 50027,
    requestBody: 'private',
  });

  logger.child({ reference: 'abc' }).error({ err }, 'Saw bot.token');

  expect(JSON.parse(lines[0])).toMatchObject({
    reference: 'abc',
    err: { code: 50027, message: 'Refused [secret]' },
  });
  expect(lines[0]).not.toMatch(/bot\.token|aW50ZXJhY3Rpb24|private/);
});
