import { once } from 'node:events';
import { expect, test } from 'vitest';
import { spawnProgram } from '../support/program.js';

test('the built program solves a board without loading Discord, pictures or storage', async () => {
  const program = spawnProgram(['solve', '867254301', '--json'], { NODE_DEBUG: 'module' });
  expect(await program.exited).toBe(0);
  expect(program.output).toContain('"length":31,"optimal":true');
  expect(program.output).toMatch(/commander/);
  expect(program.output).not.toMatch(/discord\.js|better-sqlite3|@napi-rs/);
});

test('its exit code is the answer’s', async () => {
  expect(await spawnProgram(['solve', '283104765', '--goal', 'ordered']).exited).toBe(1);
});

test('--batch answers each line as it comes, and ends quietly when its reader goes', async () => {
  const program = spawnProgram(['solve', '--batch']);
  const { stdin, stdout } = program.child;
  stdin.write('123456708\n');
  const [answer] = await program.printed(/.*\n/);
  expect(JSON.parse(answer).moves).toBe('R');
  stdout.destroy();
  await once(stdout, 'close');
  stdin.write('123456708\n');
  expect(await program.exited).toBe(0);
  expect(program.output).toBe(answer);
});
