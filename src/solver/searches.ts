import { optimalSearch } from './optimal/search.js';
import type { Search } from './search.js';
import { smallBoardSearch } from './small/search.js';

/** Those that suit a puzzle run in this order, until one proves its solution shortest. */
export const SEARCHES: readonly Search[] = [smallBoardSearch, optimalSearch];
