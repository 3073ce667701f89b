import type { Report } from '../solver/textbook/compare.js';
import { type MethodName, methodOf } from '../solver/textbook/methods.js';
import type { Translate } from './translate.js';

/** Such as `A* h2`: short enough for a phone's table, and drawable in the pictures' Latin font. */
export function methodToken(method: MethodName, t: Translate): string {
  const { algorithm, heuristic } = methodOf(method);
  const name = t(`study.token.${algorithm}`);
  return heuristic ? `${name} ${t(`study.token.${heuristic}`)}` : name;
}

export function lengthToken({ moves, shortest }: Report, t: Translate): string {
  if (!moves) return t('study.token.unsolved');
  if (shortest === undefined) return t('study.token.unproven', { length: moves.length });
  return shortest ? t('study.token.shortest', { length: moves.length }) : String(moves.length);
}

export function msToken(ms: number): string {
  return ms < 0.95 ? ms.toFixed(1) : ms.toFixed(0);
}
