/** One player's best finish in one race or daily. */
export interface ResultRow {
  round_id: string;
  attempt_id: string;
  scope_id: string;
  /** Clearing it leaves everybody else's place and points as they were. */
  user_id: string | null;
  /** The server's date that it counts toward. */
  day: string;
  mode: string;
  /** As in `4x4`. */
  size: string;
  moves: number;
  ms: number;
  finished_at: number;
  standing: string;
  ended_early: number;
  points: number;
  won: number;
  /** Whether `points` and `won` are in the player's totals. */
  counted: number;
}

/** One line of one leaderboard, kept up to date with `results` in the same transaction. */
export interface TotalRow {
  scope_id: string;
  /** `day`, `week` or `all`. */
  span: string;
  /** The span's first day, or empty for all time. */
  starts: string;
  /** Either may be `all`. */
  mode: string;
  size: string;
  user_id: string;
  points: number;
  wins: number;
}

export interface ScoreTables {
  results: ResultRow;
  totals: TotalRow;
}
