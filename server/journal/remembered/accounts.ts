import type { RemovedAccount } from '../../../src/dataProvider/journal/remembered.ts';
import type { Handler } from '../routes/call.ts';
import type { Store } from '../store/Store.ts';

/** Oldest first. A script's rejection names no email, so it takes that of the account's other entries. */
export function listRemovedAccounts({ db }: Store, scope: string): RemovedAccount[] {
  const row = db.get<{ accounts: string }>(
    `SELECT json_group_array(json_object(
       'id', CAST(id AS TEXT), 'accountId', recordId, 'action', action, 'at', at,
       'isCertain', json(iif(outcome = 'done', 'true', 'false')),
       'name', coalesce(name, ''), 'reason', coalesce(reason, ''),
       'email', coalesce(author ->> 'email', iif(action = 'reject', (
         SELECT max(other.author ->> 'email') FROM entries AS other
         WHERE other.scope = ?1 AND other.subject = entries.subject
       ), NULL), '')
     ) ORDER BY id) AS accounts
     FROM entries INDEXED BY entries_removed_accounts
     WHERE scope = ?1 AND action IN ('reject', 'delete') AND subject GLOB 'account/*' AND outcome <> 'refused'
       AND NOT EXISTS (
         SELECT 1 FROM entries AS later
         WHERE later.scope = ?1 AND later.subject = entries.subject AND later.id > entries.id
           AND later.action = 'approve' AND later.outcome = 'done'
       )`,
    [scope],
  );
  return JSON.parse(row?.accounts ?? '[]') as RemovedAccount[];
}

export const getRemovedAccounts: Handler = ({ store, caller }) => ({
  data: listRemovedAccounts(store, caller.scope),
});
