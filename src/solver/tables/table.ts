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

/** The tables that one job may read. */
export interface Tables {
  /** Undefined while the table is not ready: the search then uses something lighter. */
  get(spec: TableSpec): Uint8Array | undefined;
}

export const NO_TABLES: Tables = { get: () => undefined };
