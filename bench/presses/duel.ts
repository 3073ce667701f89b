import { type Engine, withScratchStorage } from '../scratch-storage.js';
import { type Contender, HIGH_LIMITS, withContender } from './contender.js';
import { joinPlayers, Player } from './player.js';

export interface Side {
  readonly bot: Contender;
  readonly players: readonly Player[];
}

/** Slidewise and the echo bot at once, each with that many 3×3 games. No move may be lost. */
export function withBothBots(
  engine: Engine,
  games: number,
  work: (sides: { slidewise: Side; echo: Side }) => Promise<void>,
): Promise<void> {
  const side = async (bot: Contender) => ({ bot, players: await joinPlayers(bot.discord, games) });
  return withScratchStorage(engine, (storage) =>
    withContender({ program: 'slidewise', storage, settings: HIGH_LIMITS }, (ours) =>
      withContender({ program: 'echo', storage }, async (theirs) => {
        const [slidewise, echo] = [await side(ours), await side(theirs)];
        await work({ slidewise, echo });
        await Player.checkNoMoveLost(slidewise.players, storage.db);
      }),
    ),
  );
}
