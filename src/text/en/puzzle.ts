/** Words for the puzzle itself, which every feature shares. */
export const puzzle = {
  moves_one: '{{count}} move',
  moves_other: '{{count}} moves',
  goal: {
    ordered: 'ordered',
    spiral: 'spiral',
    'blank-first': 'blank-first',
    custom: 'custom',
  },
} as const;
