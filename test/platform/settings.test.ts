import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { describe, expect, it } from 'vitest';
import { readSettings, withoutLiveSettings } from '../../src/platform/settings.js';

describe('settings', () => {
  it('have the defaults that .env.example shows', () => {
    const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
    const shown = parse(example.replace(/^#(?=[A-Z_]+=)/gm, ''));
    expect(readSettings({ ...shown, DISCORD_API_URL: '' })).toEqual(readSettings({}));
    expect(readSettings({})).toMatchObject({ solveTimeoutMs: 5000, solverTables: 'standard' });
  });

  it('forgive the ways that values get pasted', () => {
    const settings = readSettings({
      DISCORD_TOKEN: ' Bot abc.def-g ',
      DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/',
      SOLVER_TABLES: 'Large',
      SHARD_IDS: '2, 0,2',
      SHARD_COUNT: '3',
    });
    expect(settings).toMatchObject({
      token: 'abc.def-g',
      apiUrl: 'http://127.0.0.1:1/api',
      solverTables: 'large',
      shardIds: [2, 0],
    });
  });

  it.each([
    [{ SOLVE_TIMEOUT_MS: '5s' }, 'SOLVE_TIMEOUT_MS must be a whole number'],
    [{ SOLVER_TABLES: 'huge' }, 'SOLVER_TABLES must be one of standard, large'],
    [{ SHARD_IDS: '0' }, 'SHARD_IDS needs SHARD_COUNT'],
    [{ SHARD_IDS: '2', SHARD_COUNT: '2' }, 'SHARD_IDS needs SHARD_COUNT'],
    [{ SHARD_IDS: 'a', SHARD_COUNT: '2' }, 'SHARD_IDS must be a whole number'],
  ])('refuse %j by name', (environment, message) => {
    expect(() => readSettings(environment)).toThrow(message);
  });

  it('never quote a value that may be secret', () => {
    const read = () =>
      readSettings({ DISCORD_TOKEN: 'hunter 2', DATABASE_URL: 'mysql://a:hunter@b' });
    expect(read).toThrow(/DISCORD_TOKEN[\s\S]*DATABASE_URL/);
    expect(read).not.toThrow(/hunter/);
  });

  it('can be stripped of all that reaches a live bot', () => {
    const live = { DISCORD_TOKEN: 'a', DISCORD_GUILD_ID: '1', DATABASE_URL: 'b', SHARD_COUNT: '2' };
    expect(withoutLiveSettings({ ...live, DATA_DIR: 'kept' })).toEqual({ DATA_DIR: 'kept' });
  });
});
