export const MODES = ['challenge', 'coop', 'fastest', 'fewest', 'daily'] as const;
export type Mode = (typeof MODES)[number];

export interface ModeRules {
  /** Everybody moves one attempt, and a press counts only on the position that it was made on. */
  readonly team: boolean;
  readonly typedMoves: boolean;
  readonly hints: boolean;
  readonly restart: boolean;
  /** A player whose attempt is over may begin another. */
  readonly retry: boolean;
  /** Otherwise a move taken straight back cancels out, and so does all before a restart. */
  readonly undoIsMove: boolean;
  /** Attempts are compared, so the board and its solution stay hidden while the round runs. */
  readonly ranked: boolean;
}

const CASUAL: ModeRules = {
  team: false,
  typedMoves: true,
  hints: true,
  restart: true,
  retry: true,
  undoIsMove: true,
  ranked: false,
};
const RANKED: ModeRules = {
  ...CASUAL,
  typedMoves: false,
  hints: false,
  retry: false,
  ranked: true,
};

export const MODE_RULES: Readonly<Record<Mode, ModeRules>> = {
  challenge: CASUAL,
  coop: { ...CASUAL, team: true, typedMoves: false, hints: false, restart: false, retry: false },
  fastest: RANKED,
  fewest: { ...RANKED, typedMoves: true, retry: true, undoIsMove: false },
  daily: RANKED,
};
