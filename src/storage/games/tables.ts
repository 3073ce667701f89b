export interface RoundRow {
  id: string;
  mode: string;
  scope_id: string;
  host_id: string | null;
  width: number;
  height: number;
  /** Cells, joined by spaces. */
  start: string;
  goal: string;
  difficulty: string;
  par_moves: string;
  par_optimal: number;
  take_turns: number;
  created_at: number;
  ends_at: number | null;
  channel_id: string | null;
  message_id: string | null;
}

/** The columns that a press writes. It leaves `ranked` and `owner_id` to fair play and privacy. */
export interface ProgressColumns {
  status: string;
  revision: number;
  moves: string;
  /** Runs of moves, joined by spaces. */
  earlier_runs: string;
  undoable: string;
  last_button: string | null;
  last_mover_id: string | null;
  hint: string | null;
  hints_used: number;
  typed: number;
  /** These two follow from the rest, and are stored for ranking and statistics. */
  counted_moves: number;
  for_record: number;
  finished_at: number | null;
  /** When the sweep next acts: a running attempt expires, and an expired one is dropped. */
  due_at: number | null;
}

export interface AttemptRow extends ProgressColumns {
  id: string;
  round_id: string;
  scope_id: string;
  owner_id: string | null;
  entry: number;
  fresh: number;
  ranked: number;
  started_at: number;
  /** The review, a character to a move, once somebody has asked for it. */
  verdicts: string | null;
}

/** One for each press that changed an attempt. A lone player's go when the attempt ends. */
export interface PressRow {
  attempt_id: string;
  interaction_id: string;
  revision: number;
  moves: string;
  /** Kept for teams alone. Clearing it leaves the game whole. */
  user_id: string | null;
}

export interface GameTables {
  rounds: RoundRow;
  attempts: AttemptRow;
  presses: PressRow;
}
