import type { ParseKeys } from 'i18next';
import type { RefusalCause } from '../platform/refusal.js';
import type { Translate } from './translate.js';

export function describeRefusal(cause: RefusalCause, t: Translate): string {
  // A reason with no wording in the catalogue fails to compile here.
  const key: ParseKeys = `refusal.${cause.reason}`;
  // Intl.ListFormat takes only strings.
  const listsAsText: Record<string, string[]> = {};
  for (const [name, fact] of Object.entries(cause)) {
    if (Array.isArray(fact)) listsAsText[name] = fact.map(String);
  }
  return t(key, { ...cause, ...listsAsText, defaultValue: key });
}
