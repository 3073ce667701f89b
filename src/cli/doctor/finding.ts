import type { Settings } from '../../platform/settings.js';
import type { Translate } from '../../text/translate.js';

/** A `problem` keeps the bot from working; a `warning` does not. Both say how to mend it. */
export interface Finding {
  readonly level: 'ok' | 'warning' | 'problem';
  readonly text: string;
}

/** Changes nothing. It may throw whatever would stop the bot from starting. */
export type Check = (settings: Settings, t: Translate) => Promise<Finding[]>;
