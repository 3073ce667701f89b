import type * as en from '../en/notation.js';
import type { Translation } from '../translation.js';

export const notation: Translation<typeof en.notation> = {
  unreadable: { board: '無法辨識這個盤面。', goal: '無法辨識這個目標。' },
  example: '請由上而下逐列寫出，用 0 代表空格，例如 `283104765` 或 `1 2 3/4 0 5`。',
  movesExample: '走法可以寫成字母（`ULDR`、`DR2`）、箭頭、上下左右或方塊數字（`8 2 1 8`）。',
  offBoard: {
    blank: '以空格的方向解讀，這一步會把空格移出盤面。',
    tile: '以方塊的方向解讀，沒有方塊能往那個方向滑動。',
  },
  meaning: { blank: '空格的方向', tile: '方塊的方向', numbers: '要滑動的方塊' },
};

const boardFault = (cause: string) =>
  `$t(notation.unreadable.{{part}})${cause}$t(notation.example)`;

export const notationRefusals: Translation<typeof en.notationRefusals> = {
  boardTooLong: boardFault('它超過了 {{limit, number}} 個字元。'),
  boardTooLarge: boardFault('它大於 {{limit}}×{{limit}}。'),
  noBoard: '這段文字裡沒有盤面。$t(notation.example)',
  unknownGoal:
    '這不是有效的目標。請使用 {{names, list(type: disjunction)}}，或寫出盤面，例如 `123804765`。',
  strayWord: boardFault('`{{word}}` 既不是方塊也不是空格。'),
  unevenRows: boardFault('各列長度不同：第 {{row}} 列有 {{found}} 格，應該是 {{expected}} 格。'),
  wrongDeclaredSize: boardFault('開頭寫的尺寸是 {{width}}×{{height}}，但後面的格子並不相符。'),
  noBlank: boardFault('其中沒有空格：請用 0、x 或底線標出空格。'),
  manyBlanks: boardFault('其中有 {{blanks}} 個空格，但只能有一個。'),
  badCellCount_other: boardFault('{{count}} 格排不成邊長 2 到 10 的盤面。'),
  foreignTile: boardFault(
    '{{tile}} 不是有效的方塊：{{cells}} 格盤面的方塊是 1 到 {{highest}}。缺少：{{missing, list}}。',
  ),
  repeatedTile: boardFault('{{tile}} 出現了 {{count}} 次。缺少：{{missing, list}}。'),
  ambiguousShape:
    '{{cells}} 格可以排成 {{widths, list(type: disjunction)}} 欄。請提供欄數，或用斜線隔開各列，例如 `4 1 2/5 0 3`。',
  badColumns: '欄數必須是 {{min}} 到 {{max}} 的整數，例如 3。',
  columnsMisfit:
    '{{cells}} 格排不成 {{columns}} 欄的盤面。欄數請用 {{widths, list(type: disjunction)}}。',
  columnsContradictRows:
    '盤面每列寫了 {{width}} 格，欄數卻填了 {{columns}}。請不要填欄數，或修正各列。',
  goalCellCount:
    '目標的尺寸不同：目標有 {{goalCells}} 格，盤面有 {{cells}} 格。請提供同尺寸的目標，或目標名稱，例如 `順序`。',
  goalShape:
    '目標的尺寸不同：目標是 {{goalWidth}}×{{goalHeight}}，盤面是 {{width}}×{{height}}。請提供同尺寸的目標，或目標名稱，例如 `順序`。',
  badShape: '這不是有效的尺寸。請先寫寬再寫高，各是 {{min}} 到 {{max}}，例如 `4x4` 或 `3x2`。',
  noMoves: '這段文字裡沒有走法。$t(notation.movesExample)',
  movesTooLong: '太長了：最多 {{moves, number}} 步、{{characters, number}} 個字元。',
  strayMove: '`{{word}}` 不是有效的走法。$t(notation.movesExample)',
  badRunLength:
    '`{{run}}` 不是有效的走法：方向後面的數字代表重複 1 到 {{max}} 次，例如 `R2` 就是 `RR`。',
  moveOffBoard: '第 {{position}} 步（{{move}}）不合法。$t(notation.offBoard.{{notation}})',
  tileCannotMove: '第 {{position}} 步不合法：這時方塊 {{tile}} 不在空格旁邊。',
  noSuchTile: '第 {{position}} 步不合法：方塊只有 1 到 {{highest}}，沒有 {{tile}}。',
};
