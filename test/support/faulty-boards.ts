export const FAULTY_WORKER = new URL('./faulty-worker.mjs', import.meta.url).href;

/** The boards on which that worker misbehaves. */
export const FAULTY_BOARDS = {
  crashes: '123456708',
  neverReturns: '123456078',
  runsOutOfTime: '123056478',
  throws: '123405786',
  runsUntilCancelled: '123450786',
  solvedGivenLonger: '023145786',
  solvedOnceLongerIsCancelled: '120453786',
  largeRunsUntilCancelled: '1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15',
};
