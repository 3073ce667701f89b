import { cli, cliRefusals } from './cli.js';
import { doctor } from './doctor.js';
import { startup } from './startup.js';
import { backup, storageFault } from './storage.js';
import { tables } from './tables.js';
import { token } from './tokens.js';

/** What is never translated: the terminal's output, which scripts read, and the pictures' labels. */
export const englishOnly = {
  backup,
  cli,
  doctor,
  startup,
  storageFault,
  tables,
  token,
  refusal: cliRefusals,
} as const;
