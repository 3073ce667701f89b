export const RANKED_MODES = ['fastest', 'fewest', 'daily'] as const;
export type RankedMode = (typeof RANKED_MODES)[number];

/** `unranked`: the player asked the bot about the board. `struck`: an admin removed the result. */
export const STANDINGS = ['ranked', 'unranked', 'struck'] as const;
export type Standing = (typeof STANDINGS)[number];

/** A solved attempt. */
export interface Finish {
  readonly attemptId: string;
  /** Absent once the player's data is erased. */
  readonly userId: string | undefined;
  readonly moves: number;
  readonly ms: number;
  readonly finishedAt: number;
  readonly standing: Standing;
}

/** Only a ranked finish has a place. */
export type Placed<Entry extends Finish = Finish> = Entry & { readonly place: number | undefined };

/** Zero is a tie. In `fewest` the time plays no part, so a late joiner loses nothing. */
const COMPARE: Readonly<Record<RankedMode, (a: Finish, b: Finish) => number>> = {
  fastest: (a, b) => a.ms - b.ms || a.moves - b.moves,
  fewest: (a, b) => a.moves - b.moves,
  daily: (a, b) => a.moves - b.moves || a.ms - b.ms,
};

function bestFirst<Entry extends Finish>(mode: RankedMode, finishes: readonly Entry[]): Entry[] {
  const unplaced = ({ standing }: Finish) => STANDINGS.indexOf(standing);
  return [...finishes].sort(
    (a, b) =>
      unplaced(a) - unplaced(b) ||
      COMPARE[mode](a, b) ||
      a.finishedAt - b.finishedAt ||
      a.attemptId.localeCompare(b.attemptId),
  );
}

/** Each player's best finish. Any ranked one is better than any that is not. */
export function bestOfEach(mode: RankedMode, finishes: readonly Finish[]): Finish[] {
  const best = new Map<string, Finish>();
  for (const finish of bestFirst(mode, finishes)) {
    const player = finish.userId ?? finish.attemptId;
    if (!best.has(player)) best.set(player, finish);
  }
  return [...best.values()];
}

/** Best first, from one finish for each player. A tie shares a place, and the next is skipped. */
export function rank<Entry extends Finish>(
  mode: RankedMode,
  finishes: readonly Entry[],
): Placed<Entry>[] {
  let place = 1;
  return bestFirst(mode, finishes).map((finish, index, sorted) => {
    if (index > 0 && COMPARE[mode](sorted[index - 1], finish) !== 0) place = index + 1;
    return { ...finish, place: finish.standing === 'ranked' ? place : undefined };
  });
}
