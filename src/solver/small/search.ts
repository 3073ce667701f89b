import { Deadline } from '../deadline.js';
import { Progress } from '../progress.js';
import type { Search } from '../search.js';
import { findRoutes } from './bidirectional.js';
import { follow } from './shortest-solutions.js';
import { isSmall } from './state-space.js';

export const smallBoardSearch: Search = {
  suits: ({ goal }) => isSmall(goal),
  tablesFor: () => [],
  lowerBound: (puzzle) =>
    findRoutes(puzzle, new Progress(), Deadline.after(Number.POSITIVE_INFINITY))?.length ?? 0,
  run(puzzle, progress, { deadline }) {
    const routes = findRoutes(puzzle, progress, deadline);
    if (!routes) return;
    progress.proveAtLeast(routes.length);
    progress.offer(follow(routes, puzzle.start), 'bidirectional');
  },
};
