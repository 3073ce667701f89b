import type { Convention, Move } from '../moves.js';

/** Which of a puzzle's two boards a text stands for. */
export type Part = 'board' | 'goal';

declare module '../../platform/refusal.js' {
  interface RefusalReasons {
    boardTooLong: { part: Part; limit: number };
    boardTooLarge: { part: Part; limit: number };
    noBoard: object;
    unknownGoal: { names: string[] };
    /** `word` is a few letters and digits at most, so it is safe in Markdown. */
    strayWord: { part: Part; word: string };
    unevenRows: { part: Part; row: number; found: number; expected: number };
    wrongDeclaredSize: { part: Part; width: number; height: number };
    noBlank: { part: Part };
    manyBlanks: { part: Part; blanks: number };
    badCellCount: { part: Part; count: number };
    foreignTile: { part: Part; tile: number; cells: number; highest: number; missing: string[] };
    repeatedTile: { part: Part; tile: number; count: number; missing: string[] };
    ambiguousShape: { cells: number; widths: number[] };
    badColumns: { min: number; max: number };
    columnsMisfit: { columns: number; cells: number; widths: number[] };
    columnsContradictRows: { columns: number; width: number };
    goalCellCount: { cells: number; goalCells: number };
    goalShape: { width: number; height: number; goalWidth: number; goalHeight: number };
    badShape: { min: number; max: number };

    noMoves: object;
    movesTooLong: { moves: number; characters: number };
    strayMove: { word: string };
    badRunLength: { run: string; max: number };
    /** `position` counts single moves from 1, and `move` is as it was written. */
    moveOffBoard: { position: number; move: Move; notation: Convention };
    tileCannotMove: { position: number; tile: number };
    noSuchTile: { position: number; tile: number; highest: number };
  }
}
