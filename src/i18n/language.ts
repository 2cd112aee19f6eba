import type { Store } from 'ra-core';
import { loadEnglish } from './inEnglish.ts';
import { i18nProvider } from './provider.ts';

/** Where react-admin's `useLocaleState` keeps an admin's choice. */
const CHOICE_KEY = 'locale';
const DEFAULT_LOCALE = i18nProvider.getLocale();

let changes: Promise<unknown> = Promise.resolve();

/** One change at a time, so that a slow download cannot undo a later choice. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = changes.then(change);
  changes = done.catch(() => undefined);
  return done;
}

/** Loads a language and turns the page to it. One that is not offered gives the default. */
export function changeLanguage(locale: string | undefined): Promise<void> {
  const offered = i18nProvider.getLocales?.().find((one) => one.locale === locale)?.locale ?? DEFAULT_LOCALE;
  return inTurn(async () => {
    if (i18nProvider.getLocale() !== offered) await i18nProvider.changeLocale(offered);
    document.documentElement.lang = offered;
  });
}

let allWords: Promise<void> | undefined;

/** Fetches the English that the first screen does without, and has the provider read its messages again. */
export const loadAllWords = (): Promise<void> =>
  (allWords ??= loadEnglish()
    .then(() => inTurn(() => i18nProvider.changeLocale(i18nProvider.getLocale())))
    .catch((error: unknown) => {
      allWords = undefined;
      throw error;
    }));

export const languageIn = (store: Store): string => store.getItem<string>(CHOICE_KEY) ?? DEFAULT_LOCALE;

/**
 * A store that reports a new language only once it is loaded. Left to load it, react-admin would mount the whole
 * console anew, in every tab, and so stop a job and drop the decisions that wait behind Undo.
 */
export const loadingLanguages = (store: Store, onChange: (locale: string) => void): Store => ({
  ...store,
  subscribe: (key, listener) =>
    store.subscribe(
      key,
      key === CHOICE_KEY
        ? (locale?: string) =>
            void changeLanguage(locale).then(() => {
              onChange(i18nProvider.getLocale());
              listener(locale);
            }, console.error)
        : listener,
    ),
});
