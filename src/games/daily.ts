import { DAY, HOUR } from '../platform/clock.js';
import type { Grade } from '../puzzle/difficulty.js';
import { type Day, weekdayOf } from './calendar.js';
import type { Round } from './round.js';

export const DEFAULT_DAILY_SIZE = '3x3';

/** How long after its day an attempt may still be finished. None can be begun in that time. */
export const OVERTIME_MS = HOUR;

/** From Monday. */
const WEEK: readonly Grade[] = ['easy', 'medium', 'medium', 'hard', 'hard', 'expert', 'expert'];

/** One server's or DM's round for one day. */
export interface Daily {
  readonly day: Day;
  readonly round: Round;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
  /** All the days solved, in a row or not. */
  readonly solved: number;
}

export function gradeOn(day: Day): Grade {
  return WEEK[weekdayOf(day)];
}

/** From the days solved, oldest first. A streak lasts through the day after its last. */
export function streakOn(today: Day, solvedDays: readonly Day[]): Streak {
  let run = 0;
  let best = 0;
  let last = Number.NEGATIVE_INFINITY;
  for (const date of solvedDays.map(Date.parse)) {
    run = date - last === DAY ? run + 1 : 1;
    best = Math.max(best, run);
    last = date;
  }
  return { current: Date.parse(today) - last <= DAY ? run : 0, best, solved: solvedDays.length };
}
