import type * as en from '../en/writing.js';
import type { Translation } from '../translation.js';

export const writing: Translation<typeof en.writing> = {
  sentences: '{{first}}{{second}}',
};
