import { cellCount } from '../../puzzle/board.js';
import type { Answer } from '../../solver/answer.js';
import { isSmall } from '../../solver/small/state-space.js';
import type { MethodName } from '../../solver/textbook/methods.js';
import type { Translate } from '../../text/translate.js';
import { card, text } from '../components.js';
import type { View } from '../view.js';

export function textbookRelative({ puzzle: { start } }: Answer): MethodName {
  if (isSmall(start)) return 'bibfs';
  return cellCount(start) <= 16 ? 'idastar-conflict' : 'greedy-conflict';
}

/** What really found a solution, above the first page of a textbook search. */
export function originView({ puzzle }: Answer, trace: View, t: Translate): View {
  const preface = text(
    t('compare.origin.heading'),
    t(isSmall(puzzle.start) ? 'compare.origin.small' : 'compare.origin.large'),
    t('compare.origin.standIn'),
  );
  return { components: [card('success', preface), ...trace.components] };
}
