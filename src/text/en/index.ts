import { admin, adminRefusals, strike } from './admin.js';
import { challenge, challengeRefusals, stats } from './challenge.js';
import { check } from './check.js';
import { cli, cliRefusals } from './cli.js';
import { compare } from './compare.js';
import { daily, dailyRefusals } from './daily.js';
import { discordRefusals, failure, option, pager, shape } from './discord.js';
import { doctor } from './doctor.js';
import { fairPlay, fairPlayRefusals } from './fair-play.js';
import { coop, groupPlayRefusals, leaderboard, race, standings } from './group-play.js';
import { help } from './help.js';
import { notation, notationRefusals } from './notation.js';
import { parity } from './parity.js';
import { picture, pictureRefusals } from './picture.js';
import { play, playRefusals, review } from './play.js';
import { puzzle } from './puzzle.js';
import { settings, settingsRefusals } from './settings.js';
import { solve, solveRefusals } from './solve.js';
import { startup } from './startup.js';
import { backup, storageFault } from './storage.js';
import { study, studyRefusals } from './study.js';
import { tables } from './tables.js';
import { workRefusals } from './work.js';

export const en = {
  failure,
  fairPlay,
  help,
  option,
  pager,
  settings,
  shape,
  solve,
  startup,
  storageFault,
  check,
  backup,
  doctor,
  cli,
  notation,
  parity,
  puzzle,
  study,
  tables,
  play,
  review,
  challenge,
  stats,
  compare,
  picture,
  race,
  coop,
  standings,
  leaderboard,
  daily,
  admin,
  strike,
  refusal: {
    ...adminRefusals,
    ...dailyRefusals,
    ...groupPlayRefusals,
    ...challengeRefusals,
    ...discordRefusals,
    ...fairPlayRefusals,
    ...settingsRefusals,
    ...solveRefusals,
    ...cliRefusals,
    ...notationRefusals,
    ...playRefusals,
    ...studyRefusals,
    ...pictureRefusals,
    ...workRefusals,
  },
} as const;
