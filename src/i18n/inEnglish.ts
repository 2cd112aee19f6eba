import type { TranslationMessages } from 'ra-core';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import reactAdmin from 'ra-language-english';
import { atStart } from './en/atStart.ts';

let messages: TranslationMessages = { ...reactAdmin, ...atStart };

/** The first screen's English, and all of it once `loadEnglish` has resolved. */
export const englishSoFar = (): TranslationMessages => messages;

const english = polyglotI18nProvider(englishSoFar, 'en', [], { allowMissing: true });

export async function loadEnglish(): Promise<void> {
  messages = (await import('./en.ts')).en;
  await english.changeLocale('en');
}

/**
 * A declaration's words as files have them. Headings and choices are written in English whatever the admin's
 * language, so that anyone's import reads anyone's export without loading another catalogue.
 */
export const inEnglish = (words: string): string => english.translate(words, { _: words });
