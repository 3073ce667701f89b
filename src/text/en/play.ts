export const playRefusals = {
  notInThisMode: 'That is not allowed in this kind of game. Tap the tiles to move.',
  tooManyMoves:
    'A game holds at most {{limit}} moves, and that would go past it. Nothing was moved.',
  beatenToIt: 'Someone moved just before you, so your tap was not played. Look at the board again.',
  notYourTurn: 'You made the last move, and this game is played in turns. Wait for someone else.',
  onlyHostGivesUp: 'Only the player who started this game can give it up.',
  boardMoved:
    'The board moved while you were typing, so nothing was played. Type your moves again.',
} as const;
