import { createInstance, type TFunction } from 'i18next';
import { en } from './en/index.js';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export type Translate = TFunction;

const CATALOGUES = { en };
export type Language = keyof typeof CATALOGUES;

/** Besides English, named as Discord names its locales. */
export const OTHER_LANGUAGES: readonly Language[] = [];

export interface Translators {
  /** English for any locale that has no catalogue. */
  forLocale(locale: string): Translate;
}

export function createTranslators(): Translators {
  const english = createTranslator('en');
  const others = new Map<string, Translate>(
    OTHER_LANGUAGES.map((language) => [language, createTranslator(language)]),
  );
  return { forLocale: (locale) => others.get(locale) ?? english };
}

export function createTranslator(language: Language): Translate {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: CATALOGUES[language] } },
    initAsync: false,
    // Output is Markdown or plain text, never HTML: views escape what users wrote.
    interpolation: { escapeValue: false },
  });
  return i18n.t;
}
