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
