const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A time as Discord's `<t:seconds:style>` shows it. */
export function formatTime(seconds: number, style: string, locale: string): string {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString(locale, FORMATS[style]);
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / size), unit);
}

export function refreshRelativeTimes(locale: string): void {
  for (const time of document.querySelectorAll<HTMLElement>('time[data-relative]')) {
    time.textContent = formatTime(Number(time.dataset.relative), 'R', locale);
  }
}
