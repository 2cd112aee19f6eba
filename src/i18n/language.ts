import type { Store } from 'ra-core';
import { i18nProvider } from './provider.ts';

/** Where react-admin's `useLocaleState` keeps an admin's choice. */
const CHOICE_KEY = 'locale';
const DEFAULT_LOCALE = i18nProvider.getLocale();

let changes: Promise<unknown> = Promise.resolve();

/** Loads a language and turns the page to it. One at a time, so that a slow download cannot undo a later choice. */
export function changeLanguage(locale: string | undefined): Promise<void> {
  const offered = i18nProvider.getLocales?.().find((one) => one.locale === locale)?.locale ?? DEFAULT_LOCALE;
  const change = changes.then(async () => {
    if (i18nProvider.getLocale() !== offered) await i18nProvider.changeLocale(offered);
    document.documentElement.lang = offered;
  });
  changes = change.catch(() => undefined);
  return change;
}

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
