import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gifFrames, pngPixels } from '../pictures/read-gif.js';
import { slidewise } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

describe('slidewise compare', () => {
  it('prints a table, with the rules that it followed', async () => {
    const { code, out, err } = await slidewise(['compare', '283104765']);
    expect(code).toBe(0);
    expect(err).toContain('cannot reach the ordered goal');
    expect(out).toMatch(/^BFS +4\* +22 +37 +16 /m);
    expect(out).toContain('in the order U D L R');
    expect(out).toContain('then to the oldest state');
  });

  it.each(['LRUD', 'left, right, up, down', '←→↑↓', '左右上下'])(
    'gives JSON for the order %s',
    async (order) => {
      const rules = ['--order', order, '--goal-test', 'generation', '--duplicates', 'parent'];
      const { records } = await slidewise(['compare', '283104765', '--json', ...rules]);
      const [{ status, options, searches }] = records();
      expect(status).toBe('solved');
      expect(options).toMatchObject({ order: 'LRUD', goalTest: 'generation', depthLimit: 20 });
      expect(searches).toHaveLength(13);
      expect(searches[0]).toMatchObject({ search: 'bfs', moves: 'ULDR', expanded: 18 });
    },
  );

  it.each([
    [['283104765', '--goal', 'ordered'], 1, 'unsolvable', '11 inversions'],
    [['283104765', '--order', 'LLUD'], 2, 'invalid', 'each of the four directions once'],
    [['283104765', '--depth-limit', '0'], 2, 'invalid', '--depth-limit'],
    [['867254301', '--budget', '10'], 3, 'timeout', 'budget of 10 expansions'],
  ])('answers %j with exit code %i', async (args, code, status, words) => {
    const plain = await slidewise(['compare', ...args]);
    const json = await slidewise(['compare', ...args, '--json']);
    expect([plain.code, json.code]).toEqual([code, code]);
    expect(plain.out + plain.err).toContain(words);
    expect(json.records()[0].status).toBe(status);
  });

  it('writes the chart, the tree and the trace', async () => {
    const folder = scratchFolder();
    const files = ['chart', 'tree', 'trace'].flatMap((name) => [`--${name}`, join(folder, name)]);
    const { code, err } = await slidewise(['compare', '283104765', '--search', 'bfs', ...files]);
    expect(code).toBe(0);
    expect(err).toContain('All 38 states are drawn');
    for (const name of ['chart', 'tree']) {
      expect((await pngPixels(readFileSync(join(folder, name)))).width).toBeGreaterThan(600);
    }
    expect(readFileSync(join(folder, 'trace'), 'utf8')).toContain('# Expanded 22, generated 37');
  });
});

describe('pictures from slidewise solve', () => {
  it('are written beside the usual answer', async () => {
    const [gif, png] = ['moves.gif', 'board.png'].map((name) => join(scratchFolder(), name));
    const { records } = await slidewise([
      'solve',
      '283104765',
      '--json',
      '--gif',
      gif,
      '--picture',
      png,
    ]);
    expect(records()[0].moves).toBe('ULDR');
    expect([...gifFrames(readFileSync(gif))].length).toBeGreaterThan(4);
    expect((await pngPixels(readFileSync(png))).width).toBe(504);
  });

  it('name a file that cannot be written, and keep the answer', async () => {
    const path = join(scratchFolder(), 'missing', 'moves.gif');
    const { code, out, err } = await slidewise(['solve', '283104765', '--gif', path]);
    expect(code).toBe(2);
    expect(out).toContain('ULDR');
    expect(err).toContain(`Cannot write ${path}: no such file or directory`);
  });

  it('are refused with --batch', async () => {
    const { code, err } = await slidewise(['solve', '--batch', '--gif', 'moves.gif']);
    expect([code, err]).toEqual([2, expect.stringContaining('cannot be used with --batch')]);
  });
});
