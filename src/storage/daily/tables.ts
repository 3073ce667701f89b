export interface DailyTables {
  dailies: {
    round_id: string;
    scope_id: string;
    day: string;
    /** When its results are recorded for the last time. Null once they have been. */
    closes_at: number | null;
  };
  daily_posts: {
    scope_id: string;
    channel_id: string | null;
    hour: number;
    role_id: string | null;
    locale: string;
    due_at: number | null;
    posted_day: string | null;
    sending: string | null;
    problem: string | null;
    refusals: number;
  };
}
