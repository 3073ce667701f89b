import { Refusal } from '../../platform/refusal.js';
import { plainText } from './plain-text.js';
import { MAX_BOARD_CHARACTERS, readTiles } from './read-board.js';
import { readGoalName } from './read-goal.js';
import type { Layout } from './read-layout.js';

/** A board's text may bring its goal along, by name or as a second board. */
export interface BoardWithGoal {
  readonly layout: Layout;
  readonly goal?: string;
}

/** Room for a label, or for the words between a board and its goal. */
const LONGEST_ASIDE = 60;
const LONGEST_NAME_IN_WORDS = 4;
const GOAL_LABEL = /goal|target|final|\bend|目[标標]|[终終]/u;

export function readBoardWithGoal(text: string): BoardWithGoal {
  const plain = text.length > MAX_BOARD_CHARACTERS ? '' : plainText(text);
  const { board, goal } = nameBefore(plain) ?? nameAfter(plain) ?? { board: text };
  try {
    const layout = readTiles(board, 'board');
    return { layout, goal: layout.goalTiles ? undefined : goal };
  } catch (error) {
    const pair = error instanceof Refusal && oneAfterTheOther(plain);
    if (!pair) throw error;
    return pair;
  }
}

/** A goal's name anywhere in the label, which would otherwise be skipped. */
function nameBefore(text: string) {
  const label = /^[^\d#]*/.exec(text.slice(0, LONGEST_ASIDE))?.[0] ?? '';
  const words = [...label.matchAll(/\p{L}+/gu)];
  for (const [first, { index: start }] of words.entries()) {
    for (const { 0: word, index } of words.slice(first, first + LONGEST_NAME_IN_WORDS)) {
      const end = index + word.length;
      const goal = readGoalName(text.slice(start, end));
      if (goal) return { board: text.slice(0, start) + text.slice(end), goal };
    }
  }
  return undefined;
}

function nameAfter(text: string) {
  const tail = /[^\d#]*$/.exec(text.slice(-LONGEST_ASIDE))?.[0] ?? '';
  if (/#[^\n]*$/.test(text.trimEnd())) return undefined;
  for (const { index } of tail.matchAll(/\p{L}+/gu)) {
    const goal = readGoalName(tail.slice(index).replace(/^to\b/, ''));
    if (goal) return { board: text.slice(0, index - tail.length), goal };
  }
  return undefined;
}

/** Both boards hold the same tiles, so they part where half of the digits 1 to 9 have gone by. */
function oneAfterTheOther(text: string): BoardWithGoal | undefined {
  const digits = [...text.matchAll(/[1-9]/g)];
  if (digits.length === 0 || digits.length % 2 !== 0) return undefined;
  const from = digits[digits.length / 2 - 1].index;
  const between = text.slice(from, digits[digits.length / 2].index).slice(0, LONGEST_ASIDE);
  for (const { index } of between.matchAll(/[^\p{L}\d_]/gu)) {
    const halves = [text.slice(0, from + index), text.slice(from + index)];
    const [board, goal] = GOAL_LABEL.test(halves[0]) ? halves.toReversed() : halves;
    const [layout, goalLayout] = [board, goal].map(wholeBoard);
    if (layout && layout.tiles.length === goalLayout?.tiles.length) return { layout, goal };
  }
  return undefined;
}

function wholeBoard(text: string): Layout | undefined {
  try {
    return readTiles(text, 'board');
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
