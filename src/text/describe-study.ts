import type { Report } from '../solver/textbook/compare.js';
import { type MethodName, methodOf, STRATEGIES } from '../solver/textbook/methods.js';
import type { StudyOptions } from '../solver/textbook/options.js';
import type { Outcome } from '../solver/textbook/run.js';
import type { SketchSummary } from '../solver/textbook/sketch.js';
import type { Translate } from './translate.js';

/** Such as `A* h2`: short enough for a phone's table, and drawable in the pictures' Latin font. */
export function methodToken(method: MethodName, t: Translate): string {
  const { algorithm, heuristic } = methodOf(method);
  const name = t(`token.${algorithm}`);
  return heuristic ? `${name} ${t(`token.${heuristic}`)}` : name;
}

export function lengthToken({ moves, shortest }: Report, t: Translate): string {
  if (!moves) return t('token.unsolved');
  if (shortest === undefined) return t('token.unproven', { length: moves.length });
  return shortest ? t('token.shortest', { length: moves.length }) : String(moves.length);
}

export function msToken(ms: number): string {
  return ms < 0.95 ? ms.toFixed(1) : ms.toFixed(0);
}

export function methodLabel(method: MethodName, t: Translate): string {
  const { algorithm, heuristic } = methodOf(method);
  const name = t(`study.algorithm.${algorithm}`);
  if (!heuristic) return name;
  return t('study.informed', { algorithm: name, heuristic: t(`study.heuristic.${heuristic}`) });
}

/** The options and the tie-breaking, in sentences: those that bear on `method`, or else all. */
export function describeRules(options: StudyOptions, t: Translate, method?: MethodName): string[] {
  const { order, goalTest, duplicates, depthLimit } = options;
  const own = method && STRATEGIES[methodOf(method).algorithm];
  const strategies = own ? [own] : Object.values(STRATEGIES);
  const limitsDepth = strategies.some(({ limit }) => limit === 'fixedDepth');
  const ties = (['lowestF', 'lowestH'] as const).filter((rule) =>
    strategies.some(({ takes }) => takes === rule),
  );
  return [
    t('study.rules.order', { order: order.join(' ') }),
    t(`study.rules.${goalTest}`),
    t(`study.rules.${duplicates}`),
    ...(limitsDepth ? [t('study.rules.depthLimit', { depthLimit })] : []),
    ...ties.map((rule) => t(`study.rules.${rule}`)),
    ...(own ? [] : [t('study.rules.inOrder')]),
  ];
}

export function describeOutcome(
  { outcome, length }: { outcome: Outcome; length?: number },
  { budget }: StudyOptions,
  t: Translate,
): string {
  if (outcome === 'solved') return t('study.outcome.solved', { count: length ?? 0 });
  return t(`study.outcome.${outcome}`, { budget });
}

/** How to read a tree's picture, and what it leaves out. */
export function describeSketch(summary: SketchSummary, method: MethodName, t: Translate): string[] {
  const { algorithm, heuristic } = methodOf(method);
  const { fromBothEnds, limit } = STRATEGIES[algorithm];
  const { shown, total, hasGap } = summary;
  return [
    t('study.tree.legend'),
    ...(heuristic ? [t('study.tree.informed')] : []),
    ...(fromBothEnds ? [t('study.tree.twoTrees')] : []),
    ...(limit && limit !== 'fixedDepth' ? [t('study.tree.lastRound')] : []),
    shown === total
      ? t('study.tree.whole', { count: total })
      : t('study.tree.pruned', { shown, total, left: total - shown }),
    ...(hasGap ? [t('study.tree.gap')] : []),
  ];
}
