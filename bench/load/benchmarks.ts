import { deepStrictEqual } from 'node:assert';
import { z } from 'zod';
import { seededRandom } from '../../src/platform/random.js';
import { tablesFor } from '../../src/solver/solve.js';
import type { Benchmark } from '../benchmark.js';
import { megabytes, spread } from '../figures.js';
import { loadHistory } from '../leaderboard/history.js';
import { type Contender, withContender } from '../presses/contender.js';
import { Player } from '../presses/player.js';
import { type Engine, engines, withScratchStorage } from '../scratch-storage.js';
import { FIFTEEN, SOLVES_A_SECOND, TAPS_A_SECOND, Traffic } from './traffic.js';

const USUAL = { games: 1000, history: 50_000 };
const TENFOLD = { games: 10 * USUAL.games, history: 10 * USUAL.history };
const WARM_UP_SECONDS = 5;
const RATES = `${TAPS_A_SECOND} taps and ${SOLVES_A_SECOND} 4×4 solves a second`;

const lengthSchema = (usual: number) => z.coerce.number().int().min(1).max(600).default(usual);

export const loadBenchmark: Benchmark = {
  name: 'load',
  description: `${USUAL.games} live games, ${RATES} [SECONDS]`,
  slow: true,

  async run(args) {
    const seconds = lengthSchema(60).parse(args.at(0));
    for (const engine of engines()) {
      const { taps, solves } = await underLoad(engine, USUAL, (traffic) => traffic.run(seconds));
      console.log(
        `${engine.name}: ${taps.length} taps and ${solves.length} solves in ${seconds} s`,
      );
      console.table({ tap: spread(taps), '/solve': spread(solves) });
    }
  },
};

export const growthBenchmark: Benchmark = {
  name: 'growth',
  description: 'the same load, and then with ten times the games and history [SECONDS]',
  slow: true,

  async run(args) {
    const seconds = lengthSchema(30).parse(args.at(0));
    for (const engine of engines()) {
      const rows: object[] = [];
      for (const size of [USUAL, TENFOLD]) {
        await underLoad(engine, size, async (traffic, bot) => {
          const { taps } = await traffic.run(seconds);
          rows.push({
            ...size,
            ...spread(taps),
            'resident MB': megabytes((await bot.usage()).rss),
          });
        });
      }
      console.log(`${engine.name}: taps over ${seconds} s`);
      console.table(rows);
    }
  },
};

export const soakBenchmark: Benchmark = {
  name: 'soak',
  description: "the same load, with the bot's memory after each minute [MINUTES]",
  slow: true,

  async run(args) {
    const minutes = lengthSchema(10).parse(args.at(0));
    for (const engine of engines()) {
      const rows: Record<string, object> = {};
      await underLoad(engine, USUAL, async (traffic, bot) => {
        for (let minute = 1; minute <= minutes; minute++) {
          const { taps } = await traffic.run(60);
          const { rss, heapTotal } = await bot.usage();
          const memory = { 'resident MB': megabytes(rss), 'main heap MB': megabytes(heapTotal) };
          rows[`minute ${minute}`] = { ...memory, ...spread(taps) };
        }
      });
      console.log(engine.name);
      console.table(rows);
    }
  },
};

/** With default settings. Throws if a move is lost, or Discord would have refused a request. */
function underLoad<Result>(
  engine: Engine,
  { games, history }: typeof USUAL,
  work: (traffic: Traffic, bot: Contender) => Promise<Result>,
): Promise<Result> {
  return withScratchStorage(engine, async (storage) => {
    await loadHistory(storage.db, history, seededRandom(1));
    const tables = tablesFor({ start: FIFTEEN, goal: FIFTEEN }, 'standard');
    return withContender({ program: 'slidewise', storage, tables }, async (bot) => {
      const traffic = await Traffic.prepare(bot.discord, games);
      await traffic.run(WARM_UP_SECONDS);
      const result = await work(traffic, bot);
      await Player.checkNoMoveLost(traffic.players, storage.db);
      deepStrictEqual(bot.discord.refused, []);
      return result;
    });
  });
}
