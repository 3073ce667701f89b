/** One player's part in a team's game. */
export interface Credit {
  /** Absent for all the players whose data is erased. */
  readonly userId: string | undefined;
  readonly moves: number;
  /** Those proven to have led closer to the goal. */
  readonly helped: number;
}

interface TeamPress {
  readonly userId: string | undefined;
  readonly moves: readonly unknown[];
}

/** Most helpful first. `helpful` says of each of the presses' moves, in order, whether it was. */
export function credits(presses: readonly TeamPress[], helpful: readonly boolean[]): Credit[] {
  const byPlayer = new Map<string | undefined, Credit>();
  const movers = presses.flatMap(({ userId, moves }) => moves.map(() => userId));
  for (const [index, userId] of movers.entries()) {
    const { moves = 0, helped = 0 } = byPlayer.get(userId) ?? {};
    byPlayer.set(userId, {
      userId,
      moves: moves + 1,
      helped: helped + (helpful.at(index) ? 1 : 0),
    });
  }
  return [...byPlayer.values()].sort((a, b) => b.helped - a.helped || b.moves - a.moves);
}
