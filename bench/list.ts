import type { Benchmark } from './benchmark.js';

export const BENCHMARKS: readonly Benchmark[] = [
  // One a line.
];
