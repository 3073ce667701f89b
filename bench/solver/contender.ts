import type { Puzzle } from '../../src/puzzle/board.js';

export interface Attempt {
  /** Absent if it found no solution. */
  readonly length?: number;
  readonly unsolvable?: boolean;
  /** What it claims to have proven. */
  readonly lowerBound: number;
  readonly nodes?: number;
  readonly ms: number;
}

export interface Contender {
  readonly name: string;
  readonly tables?: {
    readonly bytes: number;
    /** Absent unless this run built them all. */
    readonly buildMs?: number;
  };
  solve(puzzle: Puzzle): Promise<Attempt>;
  stop?(): Promise<void>;
}

/** Processor time, which other work on the machine disturbs far less than it does the clock. */
export function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}
