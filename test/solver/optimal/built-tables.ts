import { TABLE_BUILDERS } from '../../../src/solver/tables/builders.js';
import { tableKey } from '../../../src/solver/tables/table.js';

const built = new Map();

function buildTable(spec) {
  const builder = TABLE_BUILDERS.find(({ kind }) => kind === spec.kind);
  const table = built.get(tableKey(spec)) ?? builder.build(spec, () => {});
  built.set(tableKey(spec), table);
  return table;
}

export function buildWords(spec) {
  const { buffer, length } = buildTable(spec);
  return new Int32Array(buffer, 0, length / 4);
}

/** Just these tables, built in this thread. */
export function builtTables(specs) {
  const keys = new Set(specs.map(tableKey));
  return { get: (spec) => (keys.has(tableKey(spec)) ? buildTable(spec) : undefined) };
}
