import { z } from 'zod';
import { NO_TABLES, type Tables, tableKey } from './table.js';

const sharedTablesSchema = z.object({
  memory: z.instanceof(SharedArrayBuffer),
  places: z.map(z.string(), z.object({ offset: z.int(), length: z.int() })),
});

/** What crosses to a worker: the memory is shared, never copied. */
export type SharedTables = z.infer<typeof sharedTablesSchema>;

/** The reader's side of a lease. A job that was lent nothing has no tables. */
export function openTables(shared: unknown): Tables {
  if (shared === undefined) return NO_TABLES;
  const { memory, places } = sharedTablesSchema.parse(shared);
  return {
    get(spec) {
      const place = places.get(tableKey(spec));
      return place && new Uint8Array(memory, place.offset, place.length);
    },
  };
}
