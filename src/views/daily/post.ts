import { roleMention } from 'discord.js';
import type { Day } from '../../games/calendar.js';
import type { Announcement } from '../../services/daily-posts.js';
import type { Translate } from '../../text/translate.js';
import { card, divider, row, text } from '../components.js';
import { customId } from '../custom-id.js';
import type { View } from '../view.js';
import {
  DAILY_PLAY,
  dateAndTime,
  describeDaily,
  playButton,
  rankingLines,
  resultsButton,
} from './parts.js';

const ON_POST = 'post';

/** The id of its Play button, which no other message has. */
export function postMark(day: Day): string {
  return customId(DAILY_PLAY, day, ON_POST);
}

/** It never shows yesterday's board or par, since it may be sent while somebody is finishing. */
export function postView({ today, yesterday, roleId }: Announcement, t: Translate): View {
  return {
    components: [
      card(
        'plain',
        text(
          `### ${t('daily.title')}`,
          `**${describeDaily(today.day, today.shape, t)}**`,
          roleId === undefined
            ? t('daily.post.ready')
            : t('daily.post.readyFor', { role: roleMention(roleId) }),
          `-# ${t('daily.post.ends', { when: dateAndTime(today.endsAt) })}`,
        ),
        yesterday && divider(),
        yesterday &&
          text(
            `**${t(yesterday.stillPlaying > 0 ? 'daily.post.yesterdaySoFar' : 'daily.post.yesterday')}**`,
            ...rankingLines(yesterday, undefined, t),
          ),
        row(
          playButton(t('daily.button.play'), today.day, ON_POST),
          yesterday && resultsButton(t('daily.button.yesterday'), yesterday.day),
        ),
      ),
    ],
  };
}
