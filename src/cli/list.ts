import { backupCommand, moveToPostgresCommand, restoreCommand } from './backup.js';
import { checkCommand } from './check.js';
import type { CliCommand } from './command.js';
import { compareCommand } from './compare.js';
import { doctorCommand } from './doctor/command.js';
import { scrambleCommand } from './scramble.js';
import { solveCommand } from './solve.js';
import { tablesCommand } from './tables.js';

export const CLI_COMMANDS: readonly CliCommand[] = [
  solveCommand,
  scrambleCommand,
  checkCommand,
  compareCommand,
  tablesCommand,
  doctorCommand,
  backupCommand,
  restoreCommand,
  moveToPostgresCommand,
];
