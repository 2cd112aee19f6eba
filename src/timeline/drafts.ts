import type { Store } from 'ra-core';

/** A half-written note. It is in the admin's own store, and so outlasts a closed drawer and a reload. */
export interface Draft {
  text: string;
  /** The last try. The journal saves a key once, so the same text goes again under the same key. */
  sent?: { text: string; key: string };
}

export const NO_DRAFT: Draft = { text: '' };

const PREFIX = 'notes.';

export const draftKey = (resource: string, id: string): string => `${PREFIX}${resource}.${id}`;

export const eraseDrafts = (store: Store): void => store.removeItems(PREFIX);
