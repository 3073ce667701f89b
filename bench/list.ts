import type { Benchmark } from './benchmark.js';
import { pressLatency } from './presses/latency.js';

export const BENCHMARKS: readonly Benchmark[] = [
  // One a line.
  pressLatency,
];
