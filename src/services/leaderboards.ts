import type {
  LeaderboardKey,
  LeaderboardRepository,
  Total,
} from '../storage/scores/leaderboards.js';
import type { ServerSettingsRepository } from '../storage/server-settings.js';
import type { Actor } from './actor.js';

export const LEADERBOARD_PAGE = 10;

export type LeaderboardFilter = Pick<LeaderboardKey, 'span' | 'mode' | 'size'>;

export interface Leaderboard {
  readonly filter: LeaderboardFilter;
  readonly timeZone: string;
  readonly players: number;
  /** The position of the first line, from 0. */
  readonly first: number;
  readonly lines: readonly Total[];
  readonly viewerId: string;
  /** Absent if the viewer has no points on it. */
  readonly own: Total | undefined;
}

export class LeaderboardService {
  constructor(
    private readonly leaderboards: LeaderboardRepository,
    private readonly serverSettings: ServerSettingsRepository,
  ) {}

  /** The page that holds the line at `item`, or else the last. */
  async page(
    { scopeId, userId, at }: Pick<Actor, 'scopeId' | 'userId' | 'at'>,
    filter: LeaderboardFilter,
    item: number,
  ): Promise<Leaderboard> {
    const key = { ...filter, scopeId, today: await this.serverSettings.dayAt(scopeId, at) };
    const players = await this.leaderboards.players(key);
    const wanted = Math.max(0, Math.min(item, players - 1));
    const first = wanted - (wanted % LEADERBOARD_PAGE);
    return {
      filter,
      timeZone: await this.serverSettings.timeZone(scopeId),
      players,
      first,
      lines: await this.leaderboards.lines(key, first, LEADERBOARD_PAGE),
      viewerId: userId,
      own: await this.leaderboards.lineOf(key, userId),
    };
  }
}
