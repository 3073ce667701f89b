import { defineConfig } from 'vitest/config';

/** For `npm run fixture`, which needs the tests' rig but is no part of `npm test`. */
export default defineConfig({
  test: { include: ['test/releases/write-fixture.ts'], testTimeout: 300_000 },
});
