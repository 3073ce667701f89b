import type { Command } from '../src/discord/command.js';
import { help } from './help.js';
import { settings } from './settings.js';
import { solve } from './solve.js';

export const COMMANDS: readonly Command[] = [
  solve,
  // One a line, in the order that a newcomer needs them.
  settings,
  help,
];
