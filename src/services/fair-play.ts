import { type Game, mayStudy } from '../games/attempt.js';
import { MAX_PLAY_SIDE } from '../games/limits.js';
import { boardKey, type Lookalikes, lookalikesOf, passesThrough } from '../games/lookalikes.js';
import { type Clock, MINUTE } from '../platform/clock.js';
import { Refusal } from '../platform/refusal.js';
import type { Puzzle } from '../puzzle/board.js';
import type { FairPlayRepository } from '../storage/games/fair-play.js';
import type { Actor } from './actor.js';
import type { Admission } from './solver.js';
import type { Sweep } from './sweeper.js';

declare module '../platform/refusal.js' {
  interface RefusalReasons {
    wouldUnrank: { roundId: string };
  }
}

/** Keeps the bot from being the cheat in a ranked round. */
export class FairPlayService {
  constructor(
    private readonly repository: FairPlayRepository,
    private readonly clock: Clock,
  ) {}

  /** The solve service's gate. It refuses a player whose ranked attempt is at stake. */
  async admit(actor: Actor, puzzles: readonly Puzzle[]): Promise<Admission> {
    const { userId, at } = actor;
    const playable = puzzles.filter(
      ({ start }) => Math.max(start.width, start.height) <= MAX_PLAY_SIDE,
    );
    const lookalikes = lookalikesOf(playable).filter(({ near }) => near.size > 0);
    if (lookalikes.length === 0) return { mustBePrivate: false, forfeited: false };

    const ownGames = await this.repository.gamesOf(userId, at);
    const ownMatches = ownGames.filter((game) =>
      lookalikes.some((boards) => reaches(game, boards)),
    );
    const atStake = ownMatches.find(
      ({ round, attempt }) => attempt.ranked && !mayStudy(round, attempt, at),
    );
    if (atStake) throw new Refusal({ reason: 'wouldUnrank', roundId: atStake.round.id });

    let mustBePrivate = ownMatches.length > 0;
    let forfeited = false;
    for (const boards of lookalikes) {
      for (const roundId of await this.#roundsGivenAway(actor, boards)) {
        mustBePrivate = true;
        // Whoever learns the answer before pressing Play is no more entitled to a rank.
        if (ownGames.some(({ round }) => round.id === roundId)) continue;
        forfeited = (await this.repository.forfeit(roundId, userId, at)) || forfeited;
      }
      mustBePrivate ||= (await this.repository.gamesIn(actor.scopeId, boards, at)).some((game) =>
        reaches(game, boards),
      );
    }
    return { mustBePrivate, forfeited };
  }

  async forfeit({ userId, at }: Actor, roundId: string): Promise<void> {
    await this.repository.forfeit(roundId, userId, at);
  }

  sweep(): Sweep {
    const run = () => this.repository.dropForfeitsOver(this.clock.now() - MINUTE);
    return { name: 'spent forfeits', everyMs: 10 * MINUTE, run };
  }

  /**
   * There are only 181,440 3×3 boards, so with many servers most are near some live round. A round
   * elsewhere therefore counts only if it is the very board, or while somebody is playing it.
   */
  async #roundsGivenAway({ scopeId, at }: Actor, boards: Lookalikes): Promise<string[]> {
    const found = await this.repository.roundsStartingAt([...boards.near], boards.width, at);
    return found
      .filter(
        ({ round, inPlay }) =>
          inPlay || round.scopeId === scopeId || boards.exact.has(boardKey(round.start.cells)),
      )
      .map(({ round }) => round.id);
  }
}

function reaches({ round, attempt }: Game, boards: Lookalikes): boolean {
  return passesThrough(round.start, [attempt.moves, ...attempt.earlierRuns], boards);
}
