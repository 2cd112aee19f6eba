import polyglotI18nProvider from 'ra-i18n-polyglot';
import { en } from './en.ts';

const english = polyglotI18nProvider(() => en, 'en', [], { allowMissing: true });

/**
 * A declaration's words as files have them. Headings and choices are written in English whatever the admin's
 * language, so that anyone's import reads anyone's export without loading another catalogue.
 */
export const inEnglish = (words: string): string => english.translate(words, { _: words });
