import type { RankedMode } from './ranking.js';

/** The most that a race's winner can earn. */
const TOP_POINTS = 10;
const DAILY_FACTOR = 2;
export const MIN_RACE_FINISHERS = 2;
/** More races than this in a day can improve a total but not pile up, so friends cannot farm it. */
const RACES_COUNTED_A_DAY = 3;

export interface Field {
  readonly mode: RankedMode;
  /** How many have a place. */
  readonly finishers: number;
  readonly endedEarly: boolean;
}

function earnsPoints({ mode, finishers, endedEarly }: Field): boolean {
  return mode === 'daily' || (finishers >= MIN_RACE_FINISHERS && !endedEarly);
}

/** First place earns a point for each finisher, up to the top; each place down, one less. */
export function pointsFor(place: number | undefined, field: Field): number {
  if (place === undefined || !earnsPoints(field)) return 0;
  const points = Math.max(1, Math.min(field.finishers, TOP_POINTS) + 1 - place);
  return field.mode === 'daily' ? DAILY_FACTOR * points : points;
}

/** Coming first is a win only with somebody else in the field. */
export function isWin(place: number | undefined, field: Field): boolean {
  return place === 1 && field.finishers > 1 && earnsPoints(field);
}

interface Earning {
  readonly mode: string;
  readonly points: number;
}

/** Those of one player's results on one day, given oldest first, that go into their totals. */
export function countedResults<Result extends Earning>(results: readonly Result[]): Result[] {
  const earning = results.filter(({ points }) => points > 0);
  const races = earning.filter(({ mode }) => mode !== 'daily').sort((a, b) => b.points - a.points);
  return [
    ...earning.filter(({ mode }) => mode === 'daily'),
    ...races.slice(0, RACES_COUNTED_A_DAY),
  ];
}
