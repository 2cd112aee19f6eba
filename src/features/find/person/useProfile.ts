import { useMemo } from 'react';
import { isIdentified } from '../../../fields/people.tsx';
import { joined, newestFirst, withReplies, type Entry } from '../core/entry.ts';
import { holdsAccounts, isAuthored } from '../core/listKinds.ts';
import { profileOf, toKeptReply, type Profile } from '../core/people.ts';
import type { Reading } from '../useReading.ts';
import { useRestoredState } from '../useRestoredState.ts';
import { stillStanding, useDeletedAccount, type Remembered } from './keptReplies.ts';

/** A person as the lists show them, with the replies that are known to be theirs but have lost their author. */
export function useProfile(
  idOrEmail: string,
  { lists, hasArrived }: Reading,
): { profile?: Profile; isLooking: boolean } {
  const { found, written } = useMemo(() => {
    const entriesOf = (isWanted: typeof isAuthored): Entry[] =>
      joined(lists.map(({ declaration, entries }) => (isWanted(declaration) ? withReplies(entries) : [])));
    const written = entriesOf(isAuthored);
    return { found: profileOf(idOrEmail, entriesOf(holdsAccounts), written), written };
  }, [idOrEmail, lists]);

  // Once their account and posts are deleted nothing names them, but this is still their page.
  const [last, setLast] = useRestoredState<Remembered | undefined>(`person.${idOrEmail}`, () => undefined);
  const { deleted, isLooking } = useDeletedAccount(idOrEmail, hasArrived && !found?.account);
  const person = found?.person ?? last?.person ?? deleted?.person;
  if (!person) return { isLooking: isLooking || !hasArrived };

  const unsigned = stillStanding([...(last?.replies ?? []), ...(deleted?.replies ?? [])], written).filter(
    (entry) => !found?.theirs.includes(entry) && !(entry.author && isIdentified(entry.author)),
  );
  const theirs = [...(found?.theirs ?? []), ...unsigned].sort(newestFirst);
  const known = { person, replies: theirs.filter(({ reply }) => reply).map(toKeptReply) };
  if (JSON.stringify(known) !== JSON.stringify(last)) setLast(known);
  const byNameOnly = found?.byNameOnly.filter((entry) => !unsigned.includes(entry)) ?? [];
  return { profile: { person, account: found?.account, theirs, byNameOnly }, isLooking: false };
}
