import { localStorageStore, type Store } from 'ra-core';
import { loadingLanguages } from '../i18n/language.ts';
import { rememberLanguage } from './lastLanguage.ts';

/** react-admin wipes a store whose version differs, so a new format needs a migration and not a new number. */
const STORE_VERSION = '1';

/** A full store costs a setting or the resuming of a job, which is no reason to stop what the admin is doing. */
function unlessFull(keep: () => void): void {
  try {
    keep();
  } catch (error) {
    console.error('Could not write to the browser’s store.', error);
  }
}

/** What the browser keeps for one admin. */
export function adminStore(adminId: string): Store {
  const store = localStorageStore(STORE_VERSION, `.campus-admin.${adminId}`);
  return loadingLanguages(
    {
      ...store,
      setup: () => unlessFull(store.setup),
      setItem: (key, value) => unlessFull(() => store.setItem(key, value)),
    },
    rememberLanguage,
  );
}
