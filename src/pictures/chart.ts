import type { Report } from '../solver/textbook/compare.js';
import { methodOf } from '../solver/textbook/methods.js';
import { lengthToken, methodToken, msToken } from '../text/describe-study.js';
import type { Translate } from '../text/translate.js';
import { createPaper, drawText, encodePng, fillBox, type Pen, strokeLine } from './canvas.js';
import { COLOURS } from './palette.js';

const WIDTH = 914;
const MARGIN = 28;
const HEADER_HEIGHT = 72;
const ROW_HEIGHT = 62;
const LENGTH_X = 186;
const FIRST_BAR_X = 300;
const COLUMN_WIDTH = 152;
const BAR_WIDTH = 130;

const COLUMNS = [
  { key: 'expanded', colour: COLOURS.blue },
  { key: 'generated', colour: COLOURS.blue },
  { key: 'peakFrontier', colour: COLOURS.green },
  { key: 'ms', colour: COLOURS.orange },
] as const;

/** A row for each search, and a column of bars for each measure, on a log scale. */
export function drawChart(reports: readonly Report[], t: Translate): Uint8Array {
  const height = HEADER_HEIGHT + reports.length * ROW_HEIGHT + 16;
  const pen = createPaper(WIDTH, height);
  const text = { size: 32, colour: COLOURS.ink, align: 'left' } as const;
  const heading = { ...text, colour: COLOURS.faintInk };
  drawText(pen, t('token.length'), LENGTH_X, 40, heading);
  for (const [index, { key }] of COLUMNS.entries()) {
    drawText(pen, t(`token.${key}`), FIRST_BAR_X + index * COLUMN_WIDTH, 40, heading);
  }

  for (const [row, report] of reports.entries()) {
    const top = HEADER_HEIGHT + row * ROW_HEIGHT;
    if (startsFamily(reports, row)) {
      const rule = { x: MARGIN, y: top - 1, width: WIDTH - 2 * MARGIN, height: 2 };
      fillBox(pen, rule, 0, COLOURS.rule);
    }
    const middle = top + ROW_HEIGHT / 2;
    drawText(pen, methodToken(report.method, t), MARGIN, middle, text);
    const style = report.moves ? text : heading;
    drawText(pen, lengthToken(report, t), LENGTH_X, middle, style);
    for (const [index, { key, colour }] of COLUMNS.entries()) {
      const x = FIRST_BAR_X + index * COLUMN_WIDTH;
      const share = Math.log1p(report[key]) / Math.log1p(largest(reports, key));
      const value = key === 'ms' ? msToken(report.ms) : String(report[key]);
      drawText(pen, value, x, top + 22, { ...style, size: 31 });
      drawBar(pen, { x, y: top + 48, share, colour, finished: report.moves !== undefined });
    }
  }
  return encodePng(pen);
}

/** The three counts share a scale, so that they can be compared with each other too. */
function largest(reports: readonly Report[], key: (typeof COLUMNS)[number]['key']): number {
  const values = reports.flatMap(({ ms, expanded, generated }) =>
    key === 'ms' ? [ms] : [expanded, generated],
  );
  return Math.max(2, ...values);
}

/** The blind searches are one family, and each informed one with its heuristics is another. */
function startsFamily(reports: readonly Report[], row: number): boolean {
  if (row === 0) return true;
  const [above, own] = [row - 1, row].map((index) => methodOf(reports[index].method));
  return own.heuristic !== undefined && own.algorithm !== above.algorithm;
}

function drawBar(
  pen: Pen,
  bar: { x: number; y: number; share: number; colour: string; finished: boolean },
): void {
  const { x, y, share, colour, finished } = bar;
  const line = (length: number) =>
    [
      [x + 5, y],
      [x + 5 + length * (BAR_WIDTH - 10), y],
    ] as const;
  strokeLine(pen, line(1), { colour: COLOURS.band, width: 10 });
  strokeLine(pen, line(share), { colour, width: 10, dash: finished ? [] : [0.1, 13] });
}
