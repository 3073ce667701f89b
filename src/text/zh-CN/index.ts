import type { en } from '../en/index.js';
import type { Translation } from '../translation.js';
import { admin, adminRefusals, strike } from './admin.js';
import { challenge, challengeRefusals, stats } from './challenge.js';
import { check } from './check.js';
import { compare } from './compare.js';
import { daily, dailyRefusals } from './daily.js';
import { discordRefusals, failure, option, pager, shape } from './discord.js';
import { fairPlay, fairPlayRefusals } from './fair-play.js';
import { coop, groupPlayRefusals, leaderboard, race, standings } from './group-play.js';
import { help } from './help.js';
import { notation, notationRefusals } from './notation.js';
import { parity } from './parity.js';
import { picture } from './picture.js';
import { play, playRefusals, review } from './play.js';
import { puzzle } from './puzzle.js';
import { settings, settingsRefusals } from './settings.js';
import { solve, solveRefusals } from './solve.js';
import { study, studyRefusals } from './study.js';
import { workRefusals } from './work.js';
import { writing } from './writing.js';

export const zhCN: Translation<typeof en> = {
  failure,
  fairPlay,
  help,
  option,
  pager,
  settings,
  shape,
  solve,
  check,
  notation,
  parity,
  puzzle,
  study,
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
  writing,
  refusal: {
    ...adminRefusals,
    ...dailyRefusals,
    ...groupPlayRefusals,
    ...challengeRefusals,
    ...discordRefusals,
    ...fairPlayRefusals,
    ...settingsRefusals,
    ...solveRefusals,
    ...notationRefusals,
    ...playRefusals,
    ...studyRefusals,
    ...workRefusals,
  },
};
