import { namedGoal } from '../../puzzle/goals.js';
import { tablesFor } from '../../solver/solve.js';
import { distinctSpecs } from '../../solver/tables/table.js';
import { inspectTable } from '../../solver/tables/table-file.js';
import type { Check } from './finding.js';

export const checkTables: Check = async ({ tablesDir, solverTables }, t) => {
  const goals = [4, 5].map((side) => namedGoal('ordered', { width: side, height: side }));
  const specs = distinctSpecs(
    goals.flatMap((goal) => tablesFor({ start: goal, goal }, solverTables)),
  );
  const counts = { ready: 0, missing: 0, damaged: 0 };
  for (const spec of specs) counts[(await inspectTable(tablesDir, spec)).state]++;
  const facts = { ...counts, folder: tablesDir };
  return counts.ready === specs.length
    ? [{ level: 'ok', text: t('doctor.tablesReady', facts) }]
    : [{ level: 'warning', text: t('doctor.tablesLacking', facts) }];
};
