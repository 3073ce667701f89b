import { describe, expect, it } from 'vitest';
import { compareSearches } from '../../src/solver/textbook/compare.js';
import { METHOD_NAMES } from '../../src/solver/textbook/methods.js';
import { sketchSearch } from '../../src/solver/textbook/sketch.js';
import { naiveSearch } from './naive.js';
import { NO_DEADLINE, studyOf } from './study.js';

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

describe('the sketch of a tree', () => {
  it.each(['bfs', 'bibfs', 'astar-misplaced', 'astar-manhattan'])(
    'holds all of %s on 283104765, numbered in the order taken',
    (method) => {
      const study = studyOf('283104765');
      const sketch = sketchSearch(study, method, NO_DEADLINE);
      const nodes = sketch.roots.flatMap(flatten);
      const naive = naiveSearch(study.puzzle, method, study.options);
      expect(nodes).toHaveLength(naive.generated + sketch.roots.length);
      expect(sketch.shown).toBe(sketch.total);
      const numbered = nodes.filter(({ step }) => step).sort((a, b) => a.step - b.step);
      expect(numbered.map(({ board }) => board.cells.join())).toEqual(naive.taken);
      expect(nodes.filter(({ onPath }) => onPath)).toHaveLength(4 + sketch.roots.length);
    },
  );

  it('accounts for every state and every move that it leaves out', () => {
    const study = studyOf('763508241', { budget: 3000 });
    const reports = compareSearches(study, NO_DEADLINE);
    for (const [index, method] of METHOD_NAMES.entries()) {
      const { roots, shown, total } = sketchSearch(study, method, NO_DEADLINE);
      const nodes = roots.flatMap(flatten);
      expect(nodes.length).toBeLessThanOrEqual(72);
      expect(nodes.reduce((sum, { hidden }) => sum + hidden, shown)).toBe(total);
      const path = nodes.filter((node) => node.onPath && !roots.includes(node));
      const length = path.reduce((sum, { gap }) => sum + (gap ?? 1), 0);
      expect(length).toBe(reports[index].moves?.length ?? 0);
    }
  });
});
