import type { Round } from './round.js';

export const RACE_MODES = ['fastest', 'fewest'] as const;
export type RaceMode = (typeof RACE_MODES)[number];

export const RACE_MINUTES = [1, 2, 5, 10, 15, 30, 60, 180, 720, 1440] as const;
/** Finding a short solution takes thought, and finding a quick one does not. */
export const DEFAULT_MINUTES: Readonly<Record<RaceMode, number>> = { fastest: 5, fewest: 15 };
export const MAX_LIVE_RACES = { host: 2, server: 10 } as const;

export interface Race extends Round {
  readonly mode: RaceMode;
  readonly endsAt: number;
  /** As planned, which a rematch repeats. */
  readonly durationMs: number;
  readonly rematchOf: string | undefined;
  /** Its results are recorded. */
  readonly closed: boolean;
}

export function endedEarly({ createdAt, endsAt, durationMs }: Race): boolean {
  return endsAt < createdAt + durationMs;
}
