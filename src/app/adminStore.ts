import { localStorageStore, memoryStore, type Store } from 'ra-core';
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
  // The browser's store is shared by all tabs, and what is ticked in one must not be acted on in another.
  const selections = memoryStore();
  selections.setup();
  const holderOf = (key: string): Store => (key.includes('.selectedIds') ? selections : store);
  return loadingLanguages(
    {
      ...store,
      setup: () => unlessFull(store.setup),
      getItem: (key, otherwise) => holderOf(key).getItem(key, otherwise),
      setItem: (key, value) => unlessFull(() => holderOf(key).setItem(key, value)),
      removeItem: (key) => holderOf(key).removeItem(key),
      subscribe: (key, listener) => holderOf(key).subscribe(key, listener),
    },
    rememberLanguage,
  );
}
