export const settings = {
  command: 'Choose how moves are written for you',
  title: '## Your settings',
  current:
    'Moves are written as **{{meaning}}**, in every server. Moves that you type are read that way first.',
  choose: 'How moves are written',
  notation: {
    blank: { name: 'The blank’s directions', example: 'ULDR, as in courses and online judges' },
    tile: { name: 'The tiles’ directions', example: 'DRUL, as speed-sliders write the same moves' },
    numbers: { name: 'Tile numbers', example: '8 2 1 8: the tiles to slide' },
  },
} as const;
