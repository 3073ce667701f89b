import type { RawBuilder } from 'kysely';
import type { Game } from '../../games/attempt.js';
import { MODE_RULES } from '../../games/modes.js';
import { isPostgres } from '../migrate.js';
import { precompile, type Slots } from '../precompiled.js';
import type { Database } from '../schema.js';
import { SharedCommit } from '../shared-commit.js';
import { progressColumns } from './rows.js';
import type { PressRow, ProgressColumns } from './tables.js';

interface Change {
  readonly progress: ProgressColumns;
  readonly press: PressRow;
}

/** False, with nothing written, if another press came first. */
export type PressWriter = (game: Game, press: PressRow) => Promise<boolean>;

/**
 * Stores a game's progress and the press behind it, both or neither. What costs most on SQLite is
 * the wait for the disk, so presses share a commit. PostgreSQL shares commits by itself, and what
 * costs most there is a round trip, so a press is one statement.
 */
export function pressWriter(db: Database): PressWriter {
  const advance = precompile(db, advancing);
  const log = precompile(db, logging);
  const advanceAndLog = isPostgres(db) && precompile(db, atOnce);
  const commits = new SharedCommit<boolean>(db);

  return async (game, press) => {
    const change = { progress: progressColumns(game), press };
    const keepsPresses = game.attempt.status === 'playing' || MODE_RULES[game.round.mode].team;
    if (advanceAndLog && keepsPresses) return (await advanceAndLog(db, change)).rows.length > 0;

    async function write(trx: Database): Promise<boolean> {
      if ((await advance(trx, change)).numAffectedRows === 0n) return false;
      if (keepsPresses) await log(trx, change);
      else await trx.deleteFrom('presses').where('attempt_id', '=', press.attempt_id).execute();
      return true;
    }
    return isPostgres(db) ? db.transaction().execute(write) : commits.run(write);
  };
}

function advancing(db: Database, slot: Slots<Change>) {
  const column = <Name extends keyof ProgressColumns>(name: Name) =>
    slot(({ progress }) => progress[name]);
  const columns: { [Name in keyof ProgressColumns]: RawBuilder<ProgressColumns[Name]> } = {
    status: column('status'),
    revision: column('revision'),
    moves: column('moves'),
    earlier_runs: column('earlier_runs'),
    undoable: column('undoable'),
    last_button: column('last_button'),
    last_mover_id: column('last_mover_id'),
    hint: column('hint'),
    hints_used: column('hints_used'),
    typed: column('typed'),
    counted_moves: column('counted_moves'),
    for_record: column('for_record'),
    finished_at: column('finished_at'),
    due_at: column('due_at'),
  };
  const id = slot(({ press }) => press.attempt_id);
  const seen = slot(({ press }) => press.revision - 1);
  return db.updateTable('attempts').set(columns).where('id', '=', id).where('revision', '=', seen);
}

function pressSlots(slot: Slots<Change>) {
  const column = <Name extends keyof PressRow>(name: Name) => slot(({ press }) => press[name]);
  return {
    attempt_id: column('attempt_id'),
    interaction_id: column('interaction_id'),
    revision: column('revision'),
    moves: column('moves'),
    user_id: column('user_id'),
  };
}

function logging(db: Database, slot: Slots<Change>) {
  return db.insertInto('presses').values(pressSlots(slot));
}

function atOnce(db: Database, slot: Slots<Change>) {
  const { interaction_id, moves, user_id } = pressSlots(slot);
  return db
    .with('advanced', () => advancing(db, slot).returning(['id', 'revision']))
    .insertInto('presses')
    .columns(['attempt_id', 'revision', 'interaction_id', 'moves', 'user_id'])
    .expression(({ selectFrom }) =>
      selectFrom('advanced')
        .select(['id', 'revision', interaction_id.as('interaction_id')])
        .select([moves.as('moves'), user_id.as('user_id')]),
    )
    .returning('revision');
}
