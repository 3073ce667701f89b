import { serveBuild } from '../../../dist/src/solver/tables/build-process.js';

await serveBuild([
  {
    kind: 'filled',
    build({ parameters: [length, value] }, onProgress) {
      onProgress(0.5);
      return new Uint8Array(length).fill(value);
    },
  },
  {
    kind: 'endless',
    build(_spec, onProgress) {
      onProgress(0.5);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    },
  },
  { kind: 'killed', build: () => process.kill(process.pid, 'SIGKILL') },
]);
