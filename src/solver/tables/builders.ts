import type { TableBuilder } from './table.js';

export const TABLE_BUILDERS: readonly TableBuilder[] = [];
