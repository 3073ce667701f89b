import type { Report } from '../../solver/textbook/compare.js';
import type { Study } from '../../solver/textbook/study.js';
import { comparisonTable, describeStops } from '../../text/comparison-table.js';
import { describeInferredGoal } from '../../text/describe-parity.js';
import { describeRules } from '../../text/describe-study.js';
import { joinSentences } from '../../text/sentences.js';
import { codeBlock } from '../board-text.js';
import { button, card, image, menu, row, text } from '../components.js';
import { customId } from '../custom-id.js';
import { puzzleText } from '../puzzle-text.js';
import type { Reader, View } from '../view.js';
import { methodOptions, STUDY_ACTIONS } from './actions.js';

export interface StoredStudy extends Study {
  readonly id: string;
  readonly userId: string;
  readonly goalInferred: boolean;
}

export function comparisonView(
  { id, puzzle, options, goalInferred }: StoredStudy,
  { reports, chart }: { reports: readonly Report[]; chart: Uint8Array },
  reader: Reader,
): View {
  const { t } = reader;
  const file = { name: 'comparison.png', data: chart };
  const count = reports.find(({ shortest }) => shortest)?.moves?.length;
  const container = card(
    'plain',
    text(
      describeInferredGoal({ ...puzzle, goalInferred }, t),
      count === undefined ? t('compare.heading') : t('compare.shortest', { count }),
      puzzleText(puzzle, reader),
    ),
    text(
      codeBlock(comparisonTable(reports, t)),
      ...describeStops(reports, options, t),
      `-# ${t('study.legend.columns')}`,
      `-# ${t('study.legend.names')}`,
    ),
    image(file, t('compare.chart', { count: reports.length })),
    text(t('compare.chartScale'), `-# ${joinSentences(describeRules(options, t), t)}`),
    row(menu(customId(STUDY_ACTIONS.openTrace, id), t('compare.chooseTrace'), methodOptions(t))),
    row(menu(customId(STUDY_ACTIONS.tree, id), t('compare.chooseTree'), methodOptions(t))),
    row(button(t('compare.rules.button'), customId(STUDY_ACTIONS.askRules, id))),
  );
  return { components: [container], files: [file] };
}
