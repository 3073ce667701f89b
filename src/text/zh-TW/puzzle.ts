import type * as en from '../en/puzzle.js';
import type { Translation } from '../translation.js';

export const puzzle: Translation<typeof en.puzzle> = {
  moves_other: '{{count}} 步',
  start: '**初始**',
  goalNamed: '**目標**：{{name}}',
  startAndGoal: '**初始** → **目標**：{{name}}',
  step: '方塊 {{tile}} {{direction}}，空格 {{arrow}}',
  direction: { U: '往上', D: '往下', L: '往左', R: '往右' },
  movesAs: '**走法**（{{meaning}}）：',
  movesAttached: '**走法**（{{meaning}}）請見附件。',
  movesFile: '# 初始：{{start}}\n# 目標：{{goal}}\n# 走法（{{meaning}}）：',
  goal: { ordered: '順序', spiral: '螺旋', 'blank-first': '空格在前', custom: '自訂' },
};
