import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Searcher } from '../../src/cli/searcher.js';
import { createTranslator } from '../../src/text/translate.js';
import { board } from '../support/boards.js';
import { scratchFolder } from '../support/scratch.js';

const TOY = vi.hoisted(() => ({ kind: 'filled', width: 4, height: 4, parameters: [3, 7] }));
vi.mock('../../src/solver/solve.js', () => ({ tablesFor: () => [TOY] }));

const puzzle = { start: board('1230'), goal: board('1230') };
const eventually = (read) => expect.poll(read, { timeout: 50_000 });

function setUp({ build = true, dataDir = scratchFolder() } = {}) {
  const notices = [];
  const cli = {
    t: createTranslator('en'),
    environment: { DATA_DIR: dataDir },
    warn: (text) => notices.push(text),
    entries: { backgroundTables: new URL('toy-background.js', import.meta.url) },
  };
  const searcher = new Searcher(cli, { build });
  /** The toy table as a search sees it, one that seems to take `ms`. */
  async function search(ms) {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    const seen = await searcher.run(puzzle, ({ tables }) => {
      now.mockReturnValue(ms);
      return tables.get(TOY)?.join();
    });
    now.mockRestore();
    return seen;
  }
  return { search, notices, tablesDir: join(dataDir, 'tables') };
}

test('slow searching has the tables built once, and later searches get them', async () => {
  const { search, notices, tablesDir } = setUp();
  for (const ms of [600, 600, 600]) await search(ms);
  expect(notices).toEqual([expect.stringContaining('in the background')]);
  await eventually(() => search(0)).toBe('7,7,7');
  await eventually(() => existsSync(join(tablesDir, 'background.lock'))).toBe(false);
});

test.each([
  ['an everyday 4×4', true, 400],
  ['--no-build', false, 5000],
])('%s writes nothing', async (_, build, ms) => {
  const { search, notices, tablesDir } = setUp({ build });
  await search(ms);
  expect([notices, existsSync(tablesDir)]).toEqual([[], false]);
});

test('no second build starts while one is running', async () => {
  const { search, notices, tablesDir } = setUp();
  mkdirSync(join(tablesDir, 'background.lock'), { recursive: true });
  await search(5000);
  expect(notices).toEqual([]);
});

test('a folder that cannot be written to costs a notice, not the answer', async () => {
  const dataDir = join(scratchFolder(), 'a-file');
  writeFileSync(dataDir, '');
  const { search, notices } = setUp({ dataDir });
  await search(5000);
  expect(notices).toEqual([expect.stringContaining('Set DATA_DIR')]);
});
