import type { Puzzle } from '../puzzle/board.js';
import { describeUnreachable, describeWayOut } from '../text/describe-parity.js';
import { card, text } from './components.js';
import { type Offer, offerRows } from './offers.js';
import { puzzleText } from './puzzle-text.js';
import type { Reader, View } from './view.js';

export function unreachableView(puzzle: Puzzle, offers: readonly Offer[], reader: Reader): View {
  const { t } = reader;
  const container = card(
    'failure',
    text(t('solve.impossible'), puzzleText(puzzle, reader)),
    text(...describeUnreachable(puzzle, t)),
    text(describeWayOut(puzzle, t)),
    ...offerRows(offers),
  );
  return { components: [container] };
}
