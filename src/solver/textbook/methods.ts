const ALGORITHMS = ['bfs', 'bibfs', 'dfs', 'ids', 'greedy', 'astar', 'idastar'] as const;
type Algorithm = (typeof ALGORITHMS)[number];

const HEURISTICS = ['misplaced', 'manhattan', 'conflict'] as const;
export type HeuristicName = (typeof HEURISTICS)[number];

/** Every search that a comparison runs, in the order shown. */
export const METHOD_NAMES = [
  'bfs',
  'bibfs',
  'dfs',
  'ids',
  'greedy-misplaced',
  'greedy-manhattan',
  'greedy-conflict',
  'astar-misplaced',
  'astar-manhattan',
  'astar-conflict',
  'idastar-misplaced',
  'idastar-manhattan',
  'idastar-conflict',
] as const;
export type MethodName = (typeof METHOD_NAMES)[number];

export interface Method {
  readonly algorithm: Algorithm;
  /** Absent from a blind search. */
  readonly heuristic?: HeuristicName;
}

export function methodOf(name: MethodName): Method {
  const [first, second] = name.split('-');
  return {
    algorithm: ALGORITHMS.filter((algorithm) => algorithm === first)[0],
    heuristic: HEURISTICS.find((heuristic) => heuristic === second),
  };
}

/** All that tells one textbook search from another. */
export interface Strategy {
  /** Which open state is taken next: the oldest, the newest, or the one with the lowest h or f. */
  readonly takes: 'oldest' | 'newest' | 'lowestH' | 'lowestF';
  /** What cuts the search off. Under a rising limit it starts afresh each time that it runs dry. */
  readonly limit?: 'fixedDepth' | 'risingDepth' | 'risingF';
  readonly fromBothEnds?: true;
  readonly promisesShortest: boolean;
}

export const STRATEGIES: Readonly<Record<Algorithm, Strategy>> = {
  bfs: { takes: 'oldest', promisesShortest: true },
  bibfs: { takes: 'oldest', fromBothEnds: true, promisesShortest: true },
  dfs: { takes: 'newest', limit: 'fixedDepth', promisesShortest: false },
  ids: { takes: 'newest', limit: 'risingDepth', promisesShortest: true },
  greedy: { takes: 'lowestH', promisesShortest: false },
  astar: { takes: 'lowestF', promisesShortest: true },
  idastar: { takes: 'newest', limit: 'risingF', promisesShortest: true },
};
