import type { Command } from '../src/discord/command.js';
import { admin } from './admin.js';
import { challenge } from './challenge.js';
import { check } from './check.js';
import { compare } from './compare.js';
import { coop } from './coop.js';
import { daily } from './daily.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { race } from './race.js';
import { settings } from './settings.js';
import { solve } from './solve.js';
import { stats } from './stats.js';

export const COMMANDS: readonly Command[] = [
  solve,
  challenge,
  daily,
  check,
  // One a line, in the order that a newcomer needs them.
  race,
  coop,
  leaderboard,
  stats,
  compare,
  settings,
  admin,
  help,
];
