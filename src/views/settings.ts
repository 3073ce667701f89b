import { NOTATIONS } from '../puzzle/notation/print-moves.js';
import { card, menu, row, text } from './components.js';
import { customId } from './custom-id.js';
import type { Reader, View } from './view.js';

export const SETTINGS_ACTION = 'settings-notation';

export function settingsView({ t, notation }: Reader): View {
  const options = NOTATIONS.map((value) => ({
    label: t(`settings.notation.${value}.name`),
    description: t(`settings.notation.${value}.example`),
    value,
    default: value === notation,
  }));
  const container = card(
    'plain',
    text(
      t('settings.title'),
      t('settings.current', { meaning: t(`notation.meaning.${notation}`) }),
    ),
    row(menu(customId(SETTINGS_ACTION), t('settings.choose'), options)),
  );
  return { components: [container] };
}
