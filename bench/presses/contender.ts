import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Playground, startPlayground } from '../../playground/playground.js';

const PROGRAMS = {
  slidewise: ['../../bin/slidewise.js', 'start'],
  echo: ['./echo-bot.js'],
};

/** A bot in a process of its own, logged in to a stand-in of its own. */
export interface Contender {
  readonly discord: Playground;
  readonly child: ChildProcess;
  stop(): Promise<void>;
}

/** The bot sees `settings` and none of the user's own, and keeps its data in a scratch folder. */
export async function startContender(
  name: keyof typeof PROGRAMS,
  settings: Readonly<Record<string, string>> = {},
): Promise<Contender> {
  const discord = await startPlayground();
  const folder = await mkdtemp(join(tmpdir(), 'slidewise-bench-'));
  const [program, ...args] = PROGRAMS[name];
  const login = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const child = spawn(
    process.execPath,
    [fileURLToPath(new URL(program, import.meta.url)), ...args],
    {
      cwd: folder,
      env: { DATA_DIR: folder, LOG_LEVEL: 'warn', ...settings, ...login },
      stdio: ['ignore', 'inherit', 'inherit'],
    },
  );
  const exited = once(child, 'exit');
  async function stop(): Promise<void> {
    child.kill();
    await exited;
    await discord.stop();
    await rm(folder, { recursive: true, force: true });
  }
  try {
    await discord.ready();
  } catch (error) {
    await stop();
    throw error;
  }
  return { discord, child, stop };
}
