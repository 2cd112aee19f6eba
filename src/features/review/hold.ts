import type { Store } from 'ra-core';
import type { Decision } from '../../dataProvider/records.ts';

/** How long a decision can be undone. */
export const HOLD_MS = 5000;

/** Shared by every tab that has a decision held or under way. */
export const DECISIONS_LOCK = 'campus-admin.decisions';

/** In the admin's store from when a decision is sent until the server has agreed, or the admin knows why not. */
export interface Unconfirmed {
  key: string;
  /** Older stores lack it. */
  status?: Decision | undefined;
  sentAt: number;
  refusal?: string | undefined;
}

const PREFIX = 'decisions.';

export const storeUnconfirmed = (store: Store, note: Unconfirmed): void =>
  store.setItem(PREFIX + note.key, note);
export const eraseUnconfirmed = (store: Store, key: string): void => store.removeItem(PREFIX + key);

export const storedUnconfirmed = (store: Store): Unconfirmed[] =>
  (Object.values(store.listItems?.(PREFIX) ?? {}) as Unconfirmed[]).filter(
    ({ key }) => typeof key === 'string',
  );
