import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { z } from 'zod';

/** A collection takes some 10 ms, which most jobs leave too little behind to be worth. */
const WORTH_COLLECTING_BYTES = 8 * 2 ** 20;

let collect: (() => void) | undefined;
let keptBytes = 0;

function heldBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/**
 * Frees what a job has left, once its answer is on its way. V8 collects only while a thread
 * allocates, so an idle worker would keep all of it, and a busy one several jobs' worth.
 */
export function collectGarbageSoon(): void {
  setImmediate(() => {
    if (heldBytes() < keptBytes + WORTH_COLLECTING_BYTES) return;
    if (!collect) {
      setFlagsFromString('--expose-gc');
      collect = z.function({ input: [] }).parse(runInNewContext('gc'));
    }
    collect();
    // Buffers are freed in the background, and counted until the next collection.
    collect();
    keptBytes = heldBytes();
  });
}

/**
 * For every thread of the process. On a machine with memory to spare, V8 lets a heap grow to four
 * times what it holds before it collects.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=25');
}
