import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Generous, so that a busy machine fails no test. Speed is the benchmark's job.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
