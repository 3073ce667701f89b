import { setTimeout as delay } from 'node:timers/promises';
import type { Benchmark } from '../benchmark.js';
import { percentile, rounded } from '../figures.js';
import { engines } from '../scratch-storage.js';
import { withBothBots } from './duel.js';

const GAMES = 20;
const WARM_UP_TAPS = 500;
const TAPS = 1000;
/** Lets a bot finish with one press, so that the next is a lone one. */
const PAUSE_MS = 2;

export const pressLatency: Benchmark = {
  name: 'presses',
  description: 'from a tap to the updated board, beside a bare discord.js bot that only echoes',

  async run() {
    for (const engine of engines()) {
      await withBothBots(engine, GAMES, async ({ slidewise, echo }) => {
        const ours: number[] = [];
        const theirs: number[] = [];
        // The two take turns, so that a busy machine slows both alike.
        for (let tap = 0; tap < WARM_UP_TAPS + TAPS; tap++) {
          ours.push(await slidewise.players[tap % GAMES].tap());
          await delay(PAUSE_MS);
          theirs.push(await echo.players[tap % GAMES].tap());
          await delay(PAUSE_MS);
        }
        const row = (share: number) => {
          const [ms, baseline] = [ours, theirs].map((all) => percentile(all.slice(-TAPS), share));
          return {
            'Slidewise ms': rounded(ms),
            'echo ms': rounded(baseline),
            ratio: rounded(ms / baseline),
          };
        };
        console.log(`${engine.name}: ${TAPS} lone taps each`);
        console.table({ median: row(0.5), p90: row(0.9), p99: row(0.99) });
      });
    }
  },
};
