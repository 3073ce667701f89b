import type { Benchmark } from './benchmark.js';
import { leaderboardBenchmark } from './leaderboard/benchmark.js';
import { pressLatency } from './presses/latency.js';
import { smallBoards } from './small-boards.js';
import { solverBenchmark } from './solver/benchmark.js';

export const BENCHMARKS: readonly Benchmark[] = [
  // One a line.
  smallBoards,
  solverBenchmark,
  pressLatency,
  leaderboardBenchmark,
];
