import { MODE_RULES, MODES } from '../../games/modes.js';
import type { Database } from '../schema.js';
import { lockServer } from '../server-settings.js';

/** Rows that are one user's alone. */
const PERSONAL_TABLES = ['preferences', 'solutions', 'saved_commands', 'totals'] as const;

/** All or nothing. Games that others took part in stay whole, with nobody in the user's place. */
export function eraseUser(db: Database, userId: string, at: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockServersOf(trx, userId);
    await forfeitLiveRounds(trx, userId, at);
    await deleteUnsharedChallenges(trx, userId);
    await anonymise(trx, userId);
    for (const table of PERSONAL_TABLES)
      await trx.deleteFrom(table).where('user_id', '=', userId).execute();
  });
}

function attemptsOf(db: Database, userId: string) {
  return db.selectFrom('attempts').where('owner_id', '=', userId);
}

/** Otherwise a round being scored at this moment could write the user's id back. */
async function lockServersOf(trx: Database, userId: string): Promise<void> {
  const scopes = await attemptsOf(trx, userId)
    .innerJoin('rounds', 'rounds.id', 'attempts.round_id')
    .select('attempts.scope_id')
    .distinct()
    .where(
      'mode',
      'in',
      MODES.filter((mode) => MODE_RULES[mode].ranked),
    )
    .orderBy('attempts.scope_id')
    .execute();
  for (const { scope_id } of scopes) await lockServer(trx, scope_id);
}

/** The one trace that stays, until the round ends: without it, erasing would buy a second try. */
async function forfeitLiveRounds(trx: Database, userId: string, at: number): Promise<void> {
  const liveRounds = trx
    .selectFrom('rounds')
    .select((eb) => ['id', eb.val(userId).as('user_id')])
    .where('id', 'in', attemptsOf(trx, userId).select('round_id'))
    .where('ends_at', '>', at);
  await trx
    .insertInto('forfeits')
    .columns(['round_id', 'user_id'])
    .expression(liveRounds)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function deleteUnsharedChallenges(trx: Database, userId: string): Promise<void> {
  await trx
    .deleteFrom('rounds')
    .where('id', 'in', attemptsOf(trx, userId).select('round_id'))
    .where('mode', '=', 'challenge')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('attempts as other')
            .select('other.id')
            .whereRef('other.round_id', '=', 'rounds.id')
            .where('other.owner_id', '!=', userId),
        ),
      ),
    )
    .execute();
}

async function anonymise(trx: Database, userId: string): Promise<void> {
  const teamGames = trx.selectFrom('presses').select('attempt_id').where('user_id', '=', userId);
  await trx
    .updateTable('attempts')
    .set({ last_mover_id: null })
    .where('id', 'in', teamGames)
    .where('last_mover_id', '=', userId)
    .execute();
  await trx
    .updateTable('attempts')
    .set({ owner_id: null })
    .where('owner_id', '=', userId)
    .execute();
  await trx.updateTable('rounds').set({ host_id: null }).where('host_id', '=', userId).execute();
  for (const table of ['presses', 'results'] as const) {
    await trx.updateTable(table).set({ user_id: null }).where('user_id', '=', userId).execute();
  }
}
