import { setTimeout as delay } from 'node:timers/promises';
import type { Playground } from '../../playground/playground.js';
import type { Benchmark } from '../benchmark.js';
import { startContender } from './contender.js';
import { Player, percentile } from './player.js';

/** Few taps each, which keeps every player under the bot's rate limit. */
const TAPS_EACH = 100;
const WARM_UP_PLAYERS = 2;
const PLAYERS = 6;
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
        await compare(slidewise.discord, echo.discord);
      } finally {
        await echo.stop();
      }
    } finally {
      await slidewise.stop();
    }
  },
};

/** The two take turns, so that a busy machine slows both alike. */
async function compare(ourDiscord: Playground, echoDiscord: Playground): Promise<void> {
  const ourTimes: number[] = [];
  const echoTimes: number[] = [];
  for (let number = -WARM_UP_PLAYERS; number < PLAYERS; number++) {
    const ours = await Player.join(ourDiscord, `player${number}`);
    const echo = await Player.join(echoDiscord, `player${number}`);
    for (let tap = 0; tap < TAPS_EACH; tap++) {
      for (const [player, times] of [
        [ours, ourTimes],
        [echo, echoTimes],
      ] as const) {
        const ms = await player.tap();
        if (number >= 0) times.push(ms);
        await delay(PAUSE_MS);
      }
    }
    ours.checkNoMoveLost();
  }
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
    `${ourTimes.length} taps each, on loopback. Slidewise writes every move to disk before showing it.`,
  );
  console.table({ median: row(0.5), p90: row(0.9), p99: row(0.99) });
}
