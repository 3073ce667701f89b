export const notation = {
  unreadable: {
    board: 'That board cannot be read.',
    goal: 'That goal cannot be read.',
  },
  example: 'Write it row by row with 0 for the blank, such as `283104765` or `1 2 3/4 0 5`.',
  movesExample:
    'Write moves as letters (`ULDR`, `DR2`), arrows, words or tile numbers (`8 2 1 8`).',
  offBoard: {
    blank: 'Read as the blank’s direction, it would take the blank off the board.',
    tile: 'Read as the tile’s direction, there is no tile that can slide that way.',
  },
  /** What a sequence of moves means, to be shown beside it. */
  meaning: {
    blank: 'the blank’s directions',
    tile: 'the tiles’ directions',
    numbers: 'the tiles to slide',
  },
} as const;

const boardFault = <Cause extends string>(cause: Cause) =>
  `$t(notation.unreadable.{{part}}) ${cause} $t(notation.example)` as const;

export const notationRefusals = {
  boardTooLong: boardFault('It is over {{limit, number}} characters long.'),
  boardTooLarge: boardFault('It is larger than {{limit}}×{{limit}}.'),
  noBoard: 'There is no board in that text. $t(notation.example)',
  unknownGoal:
    'That is not a goal. Use {{names, list(type: disjunction)}}, or a board such as `123804765`.',
  strayWord: boardFault('`{{word}}` is neither a tile nor the blank.'),
  unevenRows: boardFault(
    'Its rows differ in length: row {{row}} has {{found}} where {{expected}} cells are expected.',
  ),
  wrongDeclaredSize: boardFault(
    'It starts with the size {{width}}×{{height}}, but the cells that follow do not make one.',
  ),
  noBlank: boardFault('It has no blank: mark the blank with 0, x or an underscore.'),
  manyBlanks: boardFault('It has {{blanks}} blanks, and must have just one.'),
  badCellCount_one: boardFault('One cell makes no board.'),
  badCellCount_other: boardFault('{{count}} cells make no board with sides of 2 to 10.'),
  foreignTile: boardFault(
    '{{tile}} is not a tile: {{cells}} cells hold the tiles 1 to {{highest}}. Missing: {{missing, list(type: unit)}}.',
  ),
  repeatedTile: boardFault(
    '{{tile}} appears {{count}} times. Missing: {{missing, list(type: unit)}}.',
  ),
  ambiguousShape:
    '{{cells}} cells can make a board of {{widths, list(type: disjunction)}} columns. Give the number of columns, or put a slash between rows, as in `4 1 2/5 0 3`.',
  badColumns: 'The number of columns must be a whole number from {{min}} to {{max}}, such as 3.',
  columnsMisfit:
    '{{cells}} cells do not make a board of {{columns}} columns. Use {{widths, list(type: disjunction)}}.',
  columnsContradictRows:
    'The board is written in rows of {{width}}, but the number of columns is given as {{columns}}. Leave the columns out, or correct the rows.',
  goalCellCount:
    'The goal has another shape: it has {{goalCells}} cells, and the board has {{cells}}. Give a goal of the same shape, or a name such as `ordered`.',
  goalShape:
    'The goal has another shape: it is {{goalWidth}}×{{goalHeight}}, and the board is {{width}}×{{height}}. Give a goal of the same shape, or a name such as `ordered`.',
  badShape:
    'That is not a size. Give the width and then the height, each from {{min}} to {{max}}, such as `4x4` or `3x2`.',
  noMoves: 'There are no moves in that text. $t(notation.movesExample)',
  movesTooLong:
    'That is too long: the limit is {{moves, number}} moves, in {{characters, number}} characters.',
  strayMove: '`{{word}}` is not a move. $t(notation.movesExample)',
  badRunLength:
    '`{{run}}` is not a move: a number after a direction repeats it 1 to {{max}} times, so `R2` is `RR`.',
  moveOffBoard: 'Move {{position}} ({{move}}) is illegal. $t(notation.offBoard.{{notation}})',
  tileCannotMove: 'Move {{position}} is illegal: tile {{tile}} is not next to the blank by then.',
  noSuchTile: 'Move {{position}} is illegal: {{tile}} is not one of the tiles 1 to {{highest}}.',
} as const;
