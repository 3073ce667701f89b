import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.js';

const PROGRAM = fileURLToPath(new URL('../../dist/bin/slidewise.js', import.meta.url));

/** The built program as a process of its own, which sees none of the developer's settings. */
export function spawnProgram(args, env = {}, folder = scratchFolder(), entry = PROGRAM) {
  const child = spawn(process.execPath, [entry, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, DATA_DIR: folder, ...env },
  });
  const exited = once(child, 'close').then(([code]) => code);
  const program = {
    child,
    exited,
    output: '',
    /** Resolves with the match once the output holds it. */
    async printed(pattern) {
      while (!pattern.test(program.output)) {
        const ended = await Promise.race([
          once(child, 'output').then(() => false),
          exited.then(() => true),
        ]);
        if (ended && !pattern.test(program.output))
          throw new Error(`It ended with:\n${program.output}`);
      }
      return pattern.exec(program.output);
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      program.output += text;
      child.emit('output');
    });
  }
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return program;
}

/** `slidewise start` against the stand-in. */
export function spawnBot(discord, env = {}) {
  return spawnProgram(['start'], {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    ...env,
  });
}
