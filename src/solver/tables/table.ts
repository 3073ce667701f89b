export const TABLE_SETS = ['standard', 'large'] as const;
export type TableSet = (typeof TABLE_SETS)[number];

/** Plain data that says all that is needed to build one table. */
export interface TableSpec {
  /** Names the builder, with a version that changes whenever its bytes do. */
  readonly kind: string;
  readonly width: number;
  readonly height: number;
  /** The builder's own parameters, such as a pattern's home cells. */
  readonly parameters: readonly number[];
}

/** Names a table, in memory and on disk. */
export function tableKey({ kind, width, height, parameters }: TableSpec): string {
  return [kind, `${width}x${height}`, ...parameters].join('-');
}

export function distinctSpecs(specs: readonly TableSpec[]): TableSpec[] {
  return [...new Map(specs.map((spec) => [tableKey(spec), spec])).values()];
}

/** Makes the tables of one kind. It runs in a process of its own, so it may block. */
export interface TableBuilder {
  readonly kind: string;
  /** Reports the fraction done, from 0 to 1, now and then. */
  build(spec: TableSpec, onProgress: (fraction: number) => void): Uint8Array;
}

/** The tables that one job may read. */
export interface Tables {
  /**
   * Undefined while the table is not ready: the search then uses something lighter. The bytes
   * start on a multiple of 64, and may become another table's once the job ends: keep no view.
   */
  get(spec: TableSpec): Uint8Array | undefined;
}

export const NO_TABLES: Tables = { get: () => undefined };
