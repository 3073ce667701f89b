export function ready() {}

/** Holds its worker until the test opens the latch, or the pool cancels the job. */
export default function run({ input: { latch, fault }, cancelFlag }) {
  if (fault === 'crash') process.exit(1);
  if (fault === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (fault === 'bug') return { failure: 'a bug' };
  while (latch && Atomics.wait(latch, 0, 0, 5) === 'timed-out') {
    if (Atomics.load(new Int32Array(cancelFlag), 0)) return { output: 'cancelled' };
  }
  return { output: 'done' };
}
