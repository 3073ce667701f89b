import type { Kysely } from 'kysely';
import type { CardTables } from './cards.js';
import type { DailyTables } from './daily/tables.js';
import type { FairPlayTables } from './games/fair-play.js';
import type { GameTables } from './games/tables.js';
import type { LeaseTables } from './leases.js';
import type { PreferenceTables } from './preferences.js';
import type { ScopeTables } from './privacy/scopes.js';
import type { RaceTables } from './races.js';
import type { SavedCommandTables } from './saved-commands.js';
import type { ScoreTables } from './scores/tables.js';
import type { ServerSettingsTables } from './server-settings.js';
import type { SolutionTables } from './solutions.js';
import type { TileEmojiTables } from './tile-emojis.js';

/**
 * Only types that SQLite and PostgreSQL treat alike: `text` for ids and JSON, `integer` for counts
 * and flags, `bigint` for milliseconds since 1970.
 */
export interface Schema
  extends FairPlayTables,
    DailyTables,
    GameTables,
    LeaseTables,
    PreferenceTables,
    SavedCommandTables,
    ScopeTables,
    CardTables,
    RaceTables,
    ScoreTables,
    ServerSettingsTables,
    SolutionTables,
    TileEmojiTables {}

export type Database = Kysely<Schema>;
