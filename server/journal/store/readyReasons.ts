import { isDeepStrictEqual } from 'node:util';
import type { ReadyReasons } from '../../../src/dataProvider/journal/reasons.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { Member } from './admins.ts';
import { recordDone } from './recording.ts';
import type { Store } from './Store.ts';

/** Only what a campus has changed. The usual reasons are the console's, in each admin's language. */
export const READY_REASON_TABLES = `
  CREATE TABLE readyReasons (
    scope TEXT NOT NULL, id TEXT NOT NULL, reasons TEXT NOT NULL, PRIMARY KEY (scope, id)
  ) WITHOUT ROWID;
`;

export interface ReasonsChange {
  /** Null goes back to the usual ones. */
  reasons: string[] | null;
  /** What the admin was editing. */
  was?: string[] | null | undefined;
}

export const listReadyReasons = ({ db }: Store, scope: string): ReadyReasons[] =>
  db
    .all<{ id: string; reasons: string }>('SELECT id, reasons FROM readyReasons WHERE scope = ?', [scope])
    .map(({ id, reasons }) => ({ id, reasons: JSON.parse(reasons) as string[] }));

export function saveReadyReasons(store: Store, member: Member, id: string, change: ReasonsChange): void {
  const { scope } = member;
  const kept = listReadyReasons(store, scope).find((list) => list.id === id)?.reasons ?? null;
  const { reasons, was = kept } = change;
  if (isDeepStrictEqual(reasons, kept)) return;
  if (!isDeepStrictEqual(was, kept)) throw new Refusal(409, phrase('journal.reasonsChanged'));

  if (reasons) {
    store.db.run('INSERT OR REPLACE INTO readyReasons VALUES (?, ?, ?)', [
      scope,
      id,
      JSON.stringify(reasons),
    ]);
  } else store.db.run('DELETE FROM readyReasons WHERE scope = ? AND id = ?', [scope, id]);
  recordDone(store, member, {
    action: 'update',
    resource: 'ready-reasons',
    recordId: id,
    before: { reasons: kept?.join(' · ') },
    after: { reasons: reasons?.join(' · ') },
  });
}
