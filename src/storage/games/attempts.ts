import { sql } from 'kysely';
import type { Game } from '../../games/attempt.js';
import { MODE_RULES, MODES, type Mode } from '../../games/modes.js';
import { type Move, moveLettersSchema } from '../../puzzle/moves.js';
import { type Verdict, verdictsSchema } from '../../solver/analysis/review.js';
import { isPostgres } from '../migrate.js';
import type { Database } from '../schema.js';
import { postgresPressStore } from './presses/postgres.js';
import { sqlitePressStore } from './presses/sqlite.js';
import type { PressStore } from './presses/store.js';
import { attemptRow, progressColumns, readGame } from './rows.js';
import { selectGames } from './select-games.js';

export interface StoredPress {
  readonly interactionId: string;
  /** Absent for a lone player, and for a team member whose data was erased. */
  readonly userId: string | undefined;
  readonly moves: readonly Move[];
}

export class AttemptRepository {
  readonly #presses: PressStore;

  constructor(private readonly db: Database) {
    this.#presses = isPostgres(db) ? postgresPressStore(db) : sqlitePressStore(db);
  }

  /**
   * Does nothing if the player already has that entry, so two presses of Play make one attempt.
   * It is unranked if they have forfeited the round.
   */
  async add(game: Game): Promise<void> {
    const row = attemptRow(game);
    const forfeit = this.db
      .selectFrom('forfeits')
      .select('user_id')
      .where('round_id', '=', row.round_id)
      .where('user_id', '=', row.owner_id);
    const ranked = sql<number>`case when exists ${forfeit} then 0 else ${sql.lit(row.ranked)} end`;
    await this.db
      .insertInto('attempts')
      .values({ ...row, ranked })
      .onConflict((conflict) => conflict.columns(['round_id', 'owner_id', 'entry']).doNothing())
      .execute();
    if (!row.ranked) return;
    // On PostgreSQL, a forfeit made while the insert ran is hidden from it, and it from the forfeit.
    await this.db
      .updateTable('attempts')
      .set({ ranked: 0 })
      .where('id', '=', row.id)
      .where((eb) => eb.exists(forfeit))
      .execute();
  }

  /** The game, and whether this interaction has changed it already. */
  async find(id: string, scopeId: string, interactionId: string) {
    const found = await this.#presses.find({ id, scopeId, interactionId });
    return found && { game: readGame(found.row), applied: found.applied };
  }

  async latestOf(roundId: string, ownerId: string): Promise<Game | undefined> {
    const row = await selectGames(this.db)
      .where('round_id', '=', roundId)
      .where('owner_id', '=', ownerId)
      .orderBy('entry', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row && readGame(row);
  }

  /** Most recently played first. */
  async running(ownerId: string, scopeId: string, mode: Mode, at: number): Promise<Game[]> {
    const rows = await selectGames(this.db)
      .where('owner_id', '=', ownerId)
      .where('status', '=', 'playing')
      .where('attempts.scope_id', '=', scopeId)
      .where('mode', '=', mode)
      .where('due_at', '>', at)
      .orderBy('due_at', 'desc')
      .execute();
    return rows.map(readGame);
  }

  /** Stores the game as it is after a press. False, with nothing written, if another came first. */
  advance(game: Game, { interactionId, userId, moves }: StoredPress): Promise<boolean> {
    const { id, revision, status } = game.attempt;
    const press = { attempt_id: id, interaction_id: interactionId, revision };
    return this.#presses.write({
      progress: progressColumns(game),
      press: { ...press, user_id: userId ?? null, moves: moves.join('') },
      keepsPresses: status === 'playing' || MODE_RULES[game.round.mode].team,
    });
  }

  /** In order. A team's presses together hold exactly the attempt's moves. */
  async presses(id: string): Promise<StoredPress[]> {
    const rows = await this.db
      .selectFrom('presses')
      .selectAll()
      .where('attempt_id', '=', id)
      .orderBy('revision')
      .execute();
    return rows.map((row) => ({
      interactionId: row.interaction_id,
      userId: row.user_id ?? undefined,
      moves: moveLettersSchema.parse(row.moves),
    }));
  }

  async verdicts(id: string): Promise<Verdict[] | undefined> {
    const query = this.db.selectFrom('attempts').select('verdicts').where('id', '=', id);
    const row = await query.executeTakeFirst();
    return row?.verdicts ? verdictsSchema.parse([...row.verdicts]) : undefined;
  }

  async setVerdicts(id: string, verdicts: readonly Verdict[]): Promise<void> {
    const change = { verdicts: verdicts.join('') };
    await this.db.updateTable('attempts').set(change).where('id', '=', id).execute();
  }

  /** Ends the attempts that were due by then. They are kept for `keptMs` more. */
  async expire(dueBy: number, keptMs: number): Promise<void> {
    const teamModes = MODES.filter((mode) => MODE_RULES[mode].team);
    const dueAlone = this.db
      .selectFrom('attempts')
      .innerJoin('rounds', 'rounds.id', 'attempts.round_id')
      .select('attempts.id')
      .where('due_at', '<=', dueBy)
      .where('mode', 'not in', teamModes);
    await this.db.deleteFrom('presses').where('attempt_id', 'in', dueAlone).execute();
    await this.db
      .updateTable('attempts')
      .set((eb) => ({
        status: 'expired',
        revision: eb('revision', '+', 1),
        finished_at: eb.ref('due_at'),
        due_at: eb('due_at', '+', keptMs),
      }))
      .where('due_at', '<=', dueBy)
      .where('status', '=', 'playing')
      .execute();
  }

  /** Drops expired attempts whose time is up, and any open-ended round that this leaves empty. */
  async dropExpired(dueBy: number): Promise<void> {
    const due = this.db
      .selectFrom('attempts')
      .where('due_at', '<=', dueBy)
      .where('status', '=', 'expired');
    await this.db
      .deleteFrom('rounds')
      .where('id', 'in', due.select('round_id'))
      .where('ends_at', 'is', null)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('attempts as other')
              .select('other.id')
              .whereRef('other.round_id', '=', 'rounds.id')
              .where('other.id', 'not in', due.select('attempts.id')),
          ),
        ),
      )
      .execute();
    await this.db.deleteFrom('attempts').where('id', 'in', due.select('id')).execute();
  }
}
