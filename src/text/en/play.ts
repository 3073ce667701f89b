/** The button board and its finish, which every mode shares. */
export const play = {
  difficulty: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    expert: 'Expert',
    random: 'Random',
    custom: 'Own board',
  },
  option: {
    size: 'Columns × rows, from 2x2 to 5x5. The default is 3x3',
    difficulty: 'How many moves the shortest solution takes. The default is any solvable board',
  },
  goal: 'Put the tiles in this order:',
  moves_one: '**{{count}} move**',
  moves_other: '**{{count}} moves**',
  par: 'Par {{par}}',
  parBestKnown: 'Best known {{par}}',
  hintsUsed_one: '{{count}} hint',
  hintsUsed_other: '{{count}} hints',
  seconds: '{{seconds}} s',
  formerPlayer: 'a former player',
  tipTap: 'Tap a tile in line with the gap to slide it.',
  tipHome: 'Green tiles are in their place.',
  tipRestarted: 'Back at the start. Undo takes that back.',
  hint_one: '**Hint:** tap the red **{{tile}}** to finish.',
  hint_other: '**Hint:** tap the red **{{tile}}**. {{count}} moves to go.',
  hintBestKnown: '**Hint:** tap the red **{{tile}}**. Best known: {{count}} to go.',
  confirmGiveUp: '-# **Give up?** This ends the game.',
  button: {
    undo: 'Undo',
    hint: 'Hint',
    restart: 'Restart',
    typeMoves: 'Type moves',
    giveUp: 'Give up',
    reallyGiveUp: 'Yes, give up',
    keepPlaying: 'Keep playing',
    review: 'Review',
    shortest: 'Shortest solution',
    bestKnown: 'Best known solution',
  },
  form: {
    title: 'Type moves',
    label: 'Your moves from this position',
    description: {
      blank: "Letters name the blank's direction. Tile numbers work too. Change this in /settings.",
      tile: "Letters name the tile's direction. Tile numbers work too. Change this in /settings.",
    },
    placeholder: 'ULDR, U2 L, ↑←↓→ or 5 2 1',
  },
  solved_one: '🎉 Solved in {{count}} move',
  solved_other: '🎉 Solved in {{count}} moves',
  solvedPerfectly_one: '⭐ Perfect! Solved in {{count}} move',
  solvedPerfectly_other: '⭐ Perfect! Solved in {{count}} moves',
  gaveUp_one: 'Gave up after {{count}} move',
  gaveUp_other: 'Gave up after {{count}} moves',
  expired_one: 'Time ran out after {{count}} move',
  expired_other: 'Time ran out after {{count}} moves',
  against: {
    par: 'Exactly par: no solution is shorter.',
    overPar: '**{{difference}}** over the par of {{par}}.',
    bestKnown: 'That equals the best known solution.',
    overBestKnown: '**{{difference}}** over the best known {{par}}.',
    underBestKnown: '**{{difference}}** under the best known {{par}}. You beat the solver!',
  },
  timeAndEfficiency: 'Time **{{time}}** · Efficiency **{{percent}}%**',
} as const;

export const review = {
  title: 'Review',
  total: {
    closer: '{{moves}} closer',
    away: '{{moves}} away',
    notJudged: '{{moves}} not judged',
  },
  sinceRestart: 'These are the moves since the last restart.',
  step: '**Move {{move}} of {{total}}:** tile {{tile}}',
  verdict: {
    closer: 'It led closer to the goal.',
    away: 'It led away. Tile **{{better}}** was better.',
    notJudged: 'Not judged: no proof in the time allowed.',
  },
  button: {
    earlier: '◀ Mistake',
    later: 'Mistake ▶',
  },
} as const;

export const playRefusals = {
  notInThisMode: 'That is not allowed in this kind of game. Tap the tiles to move.',
  tooManyMoves:
    'A game holds at most {{limit}} moves, and that would go past it. Nothing was moved.',
  beatenToIt: 'Someone moved just before you, so your tap was not played. Look at the board again.',
  notYourTurn: 'You made the last move, and this game is played in turns. Wait for someone else.',
  onlyHostGivesUp: 'Only the player who started this game can give it up.',
  boardMoved:
    'The board moved while you were typing, so nothing was played. Type your moves again.',
  notYourGame: 'This board is another player’s, so your tap did not move it.',
  noSuchGame: 'That game is not kept here any more. Start a new one with `/challenge`.',
  hintWithheld:
    'This board is too like one in a ranked round, so it gets no public hint until that round ends.',
  roundOver: 'This round has ended, so it takes no more entries.',
  roundStillOn: 'This round is still being played. Its solutions are shown once it ends.',
  noPar: 'The solver found no solution in time, so there is no par. Try again.',
} as const;
