import { type Compilable, type QueryResult, type RawBuilder, sql } from 'kysely';
import type { Database } from './schema.js';

class Slot<Values> {
  constructor(readonly read: (values: Values) => unknown) {}
}

/** Stands in a query for something that is read from the values of each run. */
export type Slots<Values> = <Value>(read: (values: Values) => Value) => RawBuilder<Value>;

type Precompiled<Values, Row> = (db: Database, values: Values) => Promise<QueryResult<Row>>;

/**
 * For the few queries that run on every press: Kysely takes longer to build one than SQLite takes
 * to run it. The result runs on `database`, or on one of its transactions.
 */
export function precompile<Values, Row>(
  database: Database,
  build: (db: Database, slot: Slots<Values>) => Compilable<Row>,
): Precompiled<Values, Row> {
  const query = build(database, (read) => sql`${new Slot(read)}`).compile();
  return (db, values) => {
    const parameters = query.parameters.map((it) => (it instanceof Slot ? it.read(values) : it));
    return db.executeQuery<Row>({ ...query, parameters });
  };
}
