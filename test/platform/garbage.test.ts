import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { collectGarbage } from '../../src/platform/garbage.js';
import { Workspace } from '../../src/solver/beam/workspace.js';

test("a search's beams share one block, which is freed once the job is over", async () => {
  const block = new WeakRef(new Workspace().take(1).buffer);
  expect(new Workspace().take(1).buffer === block.deref()).toBe(true);
  await nextTurn();
  collectGarbage();
  expect(block.deref()?.byteLength).toBeUndefined();
});
