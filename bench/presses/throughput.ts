import { SECOND } from '../../src/platform/clock.js';
import type { Benchmark } from '../benchmark.js';
import { rounded } from '../figures.js';
import { engines } from '../scratch-storage.js';
import { type Side, withBothBots } from './duel.js';

const GAMES = 500;
const IN_FLIGHT = 50;
const TURNS = 5;
const TAPS_A_TURN = 3000;

interface Cost {
  ms: number;
  processorMs: number;
}

export const pressThroughput: Benchmark = {
  name: 'throughput',
  description: 'the highest rate of taps, beside a bare discord.js bot that only echoes',
  slow: true,

  async run() {
    for (const engine of engines()) {
      await withBothBots(engine, GAMES, async ({ slidewise, echo }) => {
        await flood(slidewise);
        await flood(echo);
        const costs: Record<'ours' | 'theirs', Cost[]> = { ours: [], theirs: [] };
        // The two take turns, so that a busy machine slows both alike.
        for (let turn = 0; turn < TURNS; turn++) {
          costs.ours.push(await flood(slidewise));
          costs.theirs.push(await flood(echo));
        }
        const [ours, theirs] = [costs.ours, costs.theirs].map(summarise);
        console.log(`${engine.name}: ${TURNS * TAPS_A_TURN} taps each, ${IN_FLIGHT} at a time`);
        console.table({ Slidewise: ours, echo: theirs });
        console.log(
          `Ratio of rates: ${rounded(ours['taps a second'] / theirs['taps a second'], 2)}`,
        );
      });
    }
  },
};

/** Keeps `IN_FLIGHT` taps under way, each on another game. */
async function flood({ bot, players }: Side): Promise<Cost> {
  const before = await bot.usage();
  const started = performance.now();
  const tapInTurn = async (first: number) => {
    for (let tap = first; tap < TAPS_A_TURN; tap += IN_FLIGHT) await players[tap % GAMES].tap();
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, (_, first) => tapInTurn(first)));
  const ms = performance.now() - started;
  return { ms, processorMs: (await bot.usage()).processorMs - before.processorMs };
}

function summarise(turns: readonly Cost[]) {
  const each = (key: keyof Cost) =>
    turns.reduce((sum, turn) => sum + turn[key], 0) / (turns.length * TAPS_A_TURN);
  return {
    'taps a second': Math.round(SECOND / each('ms')),
    "bot's processor ms a tap": rounded(each('processorMs'), 2),
  };
}
