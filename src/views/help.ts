import type { Translate } from '../text/translate.js';
import { card, menu, row, text } from './components.js';
import { customId } from './custom-id.js';
import type { View } from './view.js';

export const HELP_ACTION = 'help';

export const HELP_TOPICS = [
  'start',
  'playing',
  'daily',
  'races',
  'coop',
  'points',
  'solving',
  'boards',
  'searches',
  'moves',
  'admin',
] as const;

export function helpView(topic: (typeof HELP_TOPICS)[number], t: Translate): View {
  const options = HELP_TOPICS.map((value) => ({
    label: t(`help.${value}.title`),
    value,
    default: value === topic,
  }));
  const container = card(
    'plain',
    text(`## ${t(`help.${topic}.title`)}`, t(`help.${topic}.body`)),
    row(menu(customId(HELP_ACTION), t('help.chooseTopic'), options)),
  );
  return { components: [container] };
}
