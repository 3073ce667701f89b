import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/list.js';
import { answerActions } from '../../src/discord/questions.js';
import { startBot } from '../support/bot.js';

describe('every command', () => {
  it('has actions that no other has', () => {
    const names = [answerActions(), ...COMMANDS.map(({ actions = {} }) => actions)].flatMap(
      Object.keys,
    );
    expect(names).toEqual([...new Set(names)]);
  });

  it.each(COMMANDS.filter(({ options }) => options?.some(({ name }) => name === 'board')))(
    'that takes a board takes columns, and asks about an ambiguous shape: $name',
    async ({ name, options }) => {
      expect(options.map((option) => option.name)).toContain('columns');
      const moves = options.some((option) => option.name === 'moves') ? { moves: 'L' } : {};
      const question = await (await startBot())
        .as('alice')
        .run(name, { board: '412503', ...moves })
        .message();
      expect(question.labels).toContain('3 columns × 2 rows');
    },
  );

  it('answers a button that it does not know', async () => {
    const alice = (await startBot()).as('alice');
    const help = await alice.run('/help').message();
    for (const customId of ['0:help::', '1:gone:a:b', 'nonsense', '1:constructor::']) {
      expect(await alice.forge(help, customId).message()).toMatchObject({
        ephemeral: true,
        text: expect.stringContaining('another version'),
      });
    }
  });
});
