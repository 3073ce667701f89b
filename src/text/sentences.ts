import type { Translate } from './translate.js';

/** One or more whole sentences as a paragraph, spaced as the language spaces them. */
export function joinSentences(sentences: readonly string[], t: Translate): string {
  return sentences.reduce((first, second) => t('writing.sentences', { first, second }));
}
