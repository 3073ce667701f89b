import { DateTime } from 'luxon';

/** A date as `2027-01-04`, so that days sort as text. */
export type Day = string;

export const DEFAULT_TIME_ZONE = 'UTC';

const DAY_FORMAT = 'yyyy-MM-dd';
const dateOf = (day: Day) => DateTime.fromISO(day, { zone: 'utc', locale: 'en' });

export function dayOf(at: number, timeZone: string): Day {
  return DateTime.fromMillis(at, { zone: timeZone, locale: 'en' }).toFormat(DAY_FORMAT);
}

/** A week is named by its Monday. */
export function weekOf(day: Day): Day {
  return dateOf(day).startOf('week').toFormat(DAY_FORMAT);
}

export function addDays(day: Day, days: number): Day {
  return dateOf(day).plus({ days }).toFormat(DAY_FORMAT);
}
