import { useGetList, useGetOne } from 'ra-core';
import { endpointOf, isResourceName } from '../../../dataProvider/endpoints.ts';
import type { EntryWithCopy } from '../../../dataProvider/journal/copies.ts';
import type { Entry as JournalEntry } from '../../../dataProvider/journal/entries.ts';
import { person, type Person } from '../../../dataProvider/records.ts';
import { useHasJournal } from '../../../hooks/useHasJournal.ts';
import type { Entry } from '../core/entry.ts';
import { toKeptReply, type KeptReply } from '../core/people.ts';

const identityOf = ({ resource, threadId, replyText, createdAt }: KeptReply): string =>
  JSON.stringify([resource, threadId, createdAt, replyText]);

/** Those of the entries that are among the kept replies. */
export function stillStanding(kept: KeptReply[], entries: readonly Entry[]): Entry[] {
  const threads = new Set(kept.map(({ threadId }) => threadId));
  const identities = new Set(kept.map(identityOf));
  return entries.filter(
    (entry) => entry.reply && threads.has(entry.row.id) && identities.has(identityOf(toKeptReply(entry))),
  );
}

export interface Remembered {
  person: Person;
  replies: KeptReply[];
}

const isAccountDeletion = ({ resource, outcome }: JournalEntry): boolean =>
  outcome !== 'refused' && isResourceName(resource) && endpointOf(resource).holdsAccounts === true;

interface Deleted {
  deleted: Remembered | undefined;
  isLooking: boolean;
}

/** What the journal kept of a deleted account. Nothing is asked unless `isMissing`. */
export function useDeletedAccount(idOrEmail: string, isMissing: boolean): Deleted {
  const enabled = useHasJournal() && isMissing;
  const filter = { person: [...new Set([idOrEmail, idOrEmail.toLowerCase()])], action: 'delete' };
  const deletes = useGetList<JournalEntry>(
    'history',
    { filter, pagination: { page: 1, perPage: 100 } },
    { enabled },
  );
  const id = deletes.data?.find(isAccountDeletion)?.id;
  const { data, isLoading } = useGetOne<EntryWithCopy>(
    'history',
    { id },
    { enabled: enabled && id !== undefined },
  );
  const deleted = data?.copy && { person: person(data.copy, ''), replies: data.replies ?? [] };
  return { deleted, isLooking: deletes.isLoading || isLoading };
}
