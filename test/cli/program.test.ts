import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';

const PROGRAM = fileURLToPath(new URL('../../dist/bin/slidewise.js', import.meta.url));

function start(args, environment = {}) {
  const folder = scratchFolder();
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    cwd: folder,
    env: { DATA_DIR: folder, ...environment },
  });
  return { child, errors: text(child.stderr), exit: once(child, 'exit').then(([code]) => code) };
}

test('the built program solves a board without loading Discord, pictures or storage', async () => {
  const { child, errors, exit } = start(['solve', '867254301', '--json'], { NODE_DEBUG: 'module' });
  expect(JSON.parse(await text(child.stdout))).toMatchObject({ length: 31, optimal: true });
  expect(await exit).toBe(0);
  expect(await errors).toMatch(/commander/);
  expect(await errors).not.toMatch(/discord\.js|better-sqlite3|@napi-rs/);
});

test('its exit code is the answer’s', async () => {
  expect(await start(['solve', '283104765', '--goal', 'ordered']).exit).toBe(1);
});

test('--batch answers each line as it comes, and ends quietly when its reader goes', async () => {
  const { child, errors, exit } = start(['solve', '--batch']);
  child.stdin.write('123456708\n');
  const [line] = await once(createInterface({ input: child.stdout }), 'line');
  expect(JSON.parse(line).moves).toBe('R');
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.write('123456708\n');
  expect(await exit).toBe(0);
  expect(await errors).toBe('');
});
