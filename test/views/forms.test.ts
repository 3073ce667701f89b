import { describe, expect, it } from 'vitest';
import { modalBody } from '../../playground/rules/modal.js';
import { NOTATIONS } from '../../src/puzzle/notation/print-moves.js';
import { readBoard } from '../../src/puzzle/notation/read-board.js';
import { studyOptions } from '../../src/solver/textbook/options.js';
import { createTranslator, OTHER_LANGUAGES } from '../../src/text/translate.js';
import { forfeitQuestion } from '../../src/views/fair-play.js';
import { movesForm } from '../../src/views/play/moves-form.js';
import { eraseQuestion, exportView } from '../../src/views/settings.js';
import { stepForm } from '../../src/views/solution/solution.js';
import { rulesForm } from '../../src/views/study/rules-form.js';
import { traceStepForm } from '../../src/views/study/trace.js';
import { gameOn } from '../support/games.js';
import { expectAccepted } from '../support/views.js';

const ID = 'x'.repeat(16);

describe.each(['en', ...OTHER_LANGUAGES])('in %s, Discord accepts', (language) => {
  const t = createTranslator(language);

  it('every form', () => {
    const board = readBoard('123456708');
    const forms = [
      stepForm(ID, '9,999', t),
      traceStepForm(ID, 'idastar-manhattan', '599,999', t),
      rulesForm(ID, studyOptions(board, {}), t),
      ...NOTATIONS.map((notation) => movesForm(gameOn(board), { t, notation })),
    ];
    for (const form of forms)
      expect(modalBody.safeParse(JSON.parse(JSON.stringify(form))).error).toBeUndefined();
  });

  it('the questions before unranking and erasing, and an export', () => {
    expectAccepted(forfeitQuestion(ID, ID, t));
    expectAccepted(eraseQuestion(t));
    expectAccepted(exportView({ name: 'data.json', data: Buffer.from('{}') }, t));
  });
});
