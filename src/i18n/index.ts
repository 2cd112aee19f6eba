import { useTranslate as useProvidedTranslate, type TranslateFunction } from 'ra-core';
import { useMemo } from 'react';
import type { Catalogue } from './en.ts';
import { i18nProvider } from './provider.ts';

type KeysOf<Messages> = {
  [Name in keyof Messages & string]: Messages[Name] extends string
    ? Name
    : `${Name}.${KeysOf<Messages[Name]>}`;
}[keyof Messages & string];

export type MessageKey = KeysOf<Catalogue>;

/** What fills a message's `%{places}`. Numbers get their digits grouped, and `count` also chooses the plural. */
export type MessageValues = Record<string, string | number>;

export interface Translate {
  (key: MessageKey, values?: MessageValues): string;
  /** For the words of a declaration, which are a key or plain words. */
  declared: (words: string, values?: MessageValues) => string;
}

/** A count with its digits grouped as the admin's locale does. Most need no formatter, which is slow to make. */
export const grouped = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString());

function toOptions(values: MessageValues = {}): MessageValues {
  const options: MessageValues = typeof values.count === 'number' ? { smart_count: values.count } : {};
  for (const [name, value] of Object.entries(values)) {
    options[name] = typeof value === 'number' ? grouped(value) : value;
  }
  return options;
}

const typed = (provided: TranslateFunction): Translate =>
  Object.assign((key: MessageKey, values?: MessageValues) => provided(key, toOptions(values)), {
    declared: (words: string, values?: MessageValues) => provided(words, { ...toOptions(values), _: words }),
  });

/** react-admin's hook, for which a key that the catalogue lacks does not compile. */
export function useTranslate(): Translate {
  const provided = useProvidedTranslate();
  return useMemo(() => typed(provided), [provided]);
}

/** The same provider, for code outside a component. Call it when the words are needed, never as a module loads. */
export const translate = typed((key, options?: object) => i18nProvider.translate(key, options));

/** A key where a declaration takes words, checked by the compiler. */
export const messageKey = (key: MessageKey): string => key;

/** Such as "-IN". Scripts that run in Node have no navigator. */
const region = (): string => /-[A-Z]{2}\b/.exec(globalThis.navigator?.language ?? '')?.[0] ?? '';

/**
 * The locale for what `Intl` puts into words: the console's language, in the browser's region.
 * `english` takes its place while that language is English.
 */
export function wordsLocale(english?: string): string {
  const language = i18nProvider.getLocale().replace(/-.*/, '');
  return english && language === 'en' ? english : language + region();
}

/** "a, b and c", in the console's language. */
export const listed = (words: string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(wordsLocale('en-GB'), { type }).format(words);
