import type * as en from '../en/notation.js';
import type { Translation } from '../translation.js';

export const notation: Translation<typeof en.notation> = {
  unreadable: { board: '无法识别这个棋盘。', goal: '无法识别这个目标。' },
  example: '请逐行书写，用 0 表示空格，如 `283104765` 或 `1 2 3/4 0 5`。',
  movesExample: '走法可以写成字母（`ULDR`、`DR2`）、箭头、上下左右或方块数字（`8 2 1 8`）。',
  offBoard: {
    blank: '按空格的方向理解，这一步会把空格移出棋盘。',
    tile: '按方块的方向理解，没有方块能朝那个方向滑动。',
  },
  meaning: { blank: '空格的方向', tile: '方块的方向', numbers: '要滑动的方块' },
};

const boardFault = (cause: string) =>
  `$t(notation.unreadable.{{part}})${cause}$t(notation.example)`;

export const notationRefusals: Translation<typeof en.notationRefusals> = {
  boardTooLong: boardFault('它超过了 {{limit, number}} 个字符。'),
  boardTooLarge: boardFault('它大于 {{limit}}×{{limit}}。'),
  noBoard: '这段文字里没有棋盘。$t(notation.example)',
  unknownGoal:
    '这不是有效的目标。请使用 {{names, list(type: disjunction)}}，或写出棋盘，如 `123804765`。',
  strayWord: boardFault('`{{word}}` 既不是方块也不是空格。'),
  unevenRows: boardFault('各行长度不一：第 {{row}} 行有 {{found}} 格，应为 {{expected}} 格。'),
  wrongDeclaredSize: boardFault('开头写的尺寸是 {{width}}×{{height}}，但后面的格子与之不符。'),
  noBlank: boardFault('其中没有空格：请用 0、x 或下划线标出空格。'),
  manyBlanks: boardFault('其中有 {{blanks}} 个空格，但只能有一个。'),
  badCellCount_other: boardFault('{{count}} 格排不成边长为 2 到 10 的棋盘。'),
  foreignTile: boardFault(
    '{{tile}} 不是有效的方块：{{cells}} 格棋盘的方块是 1 到 {{highest}}。缺少：{{missing, list}}。',
  ),
  repeatedTile: boardFault('{{tile}} 出现了 {{count}} 次。缺少：{{missing, list}}。'),
  ambiguousShape:
    '{{cells}} 格可以排成 {{widths, list(type: disjunction)}} 列。请给出列数，或用斜杠分行，如 `4 1 2/5 0 3`。',
  badColumns: '列数必须是 {{min}} 到 {{max}} 的整数，如 3。',
  columnsMisfit:
    '{{cells}} 格排不成 {{columns}} 列的棋盘。列数请用 {{widths, list(type: disjunction)}}。',
  columnsContradictRows:
    '棋盘每行写了 {{width}} 格，给出的列数却是 {{columns}}。请不填列数，或改正各行。',
  goalCellCount:
    '目标的尺寸不同：目标有 {{goalCells}} 格，棋盘有 {{cells}} 格。请给出同尺寸的目标，或目标名称，如 `顺序`。',
  goalShape:
    '目标的尺寸不同：目标是 {{goalWidth}}×{{goalHeight}}，棋盘是 {{width}}×{{height}}。请给出同尺寸的目标，或目标名称，如 `顺序`。',
  badShape: '这不是有效的尺寸。请先写宽再写高，各为 {{min}} 到 {{max}}，如 `4x4` 或 `3x2`。',
  noMoves: '这段文字里没有走法。$t(notation.movesExample)',
  movesTooLong: '太长了：最多 {{moves, number}} 步、{{characters, number}} 个字符。',
  strayMove: '`{{word}}` 不是有效的走法。$t(notation.movesExample)',
  badRunLength: '`{{run}}` 不是有效的走法：方向后的数字表示重复 1 到 {{max}} 次，如 `R2` 即 `RR`。',
  moveOffBoard: '第 {{position}} 步（{{move}}）不合法。$t(notation.offBoard.{{notation}})',
  tileCannotMove: '第 {{position}} 步不合法：此时方块 {{tile}} 不与空格相邻。',
  noSuchTile: '第 {{position}} 步不合法：方块只有 1 到 {{highest}}，没有 {{tile}}。',
};
