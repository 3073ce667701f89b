import { setTimeout as delay } from 'node:timers/promises';
import type { Benchmark } from '../benchmark.js';
import { startContender } from './contender.js';
import { Player, percentile } from './player.js';

const WARM_UP_TAPS = 200;
const TAPS = 600;
/** Lets a bot finish with one press, so that the next is a lone one. */
const PAUSE_MS = 3;

export const pressLatency: Benchmark = {
  name: 'presses',
  description: 'from a tap to the updated board, beside a bare discord.js bot that only echoes',

  async run() {
    const slidewise = await startContender('slidewise');
    try {
      const echo = await startContender('echo');
      try {
        await compare(
          await Player.join(slidewise.discord, 'player'),
          await Player.join(echo.discord, 'player'),
        );
      } finally {
        await echo.stop();
      }
    } finally {
      await slidewise.stop();
    }
  },
};

/** The two take turns, so that a busy machine slows both alike. */
async function compare(ours: Player, echo: Player): Promise<void> {
  const samples = new Map<Player, number[]>([
    [ours, []],
    [echo, []],
  ]);
  for (let tap = -WARM_UP_TAPS; tap < TAPS; tap++) {
    for (const [player, times] of samples) {
      const ms = await player.tap();
      if (tap >= 0) times.push(ms);
      await delay(PAUSE_MS);
    }
  }
  ours.checkNoMoveLost();
  const [ourTimes, echoTimes] = samples.values();
  const row = (share: number) => {
    const [slidewise, baseline] = [percentile(ourTimes, share), percentile(echoTimes, share)];
    const round = (value: number) => Number(value.toFixed(2));
    return {
      'Slidewise ms': round(slidewise),
      'echo ms': round(baseline),
      ratio: round(slidewise / baseline),
    };
  };
  console.log(
    `${TAPS} taps each, on loopback. Slidewise writes every move to disk before showing it.`,
  );
  console.table({ median: row(0.5), p90: row(0.9), p99: row(0.99) });
}
