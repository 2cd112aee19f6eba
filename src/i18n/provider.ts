import type { I18nProvider } from 'ra-core';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import { englishSoFar } from './inEnglish.ts';

/** Each under its own name for itself. */
const LANGUAGES = [
  { locale: 'en', name: 'English' },
  { locale: 'hi', name: 'हिन्दी', isModelTranslated: true },
];

export const i18nProvider: I18nProvider = polyglotI18nProvider(
  (locale) => (locale === 'hi' ? import('./hi.ts').then(({ hi }) => hi) : englishSoFar()),
  'en',
  LANGUAGES,
  { allowMissing: true },
);
