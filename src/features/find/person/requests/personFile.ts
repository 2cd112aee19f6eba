import { ownPartOf, type KeptOfPerson } from '../../../../dataProvider/journal/people.ts';
import type { Json } from '../../../../dataProvider/values.ts';
import type { ListState } from '../../core/Corpus.ts';
import type { Entry } from '../../core/entry.ts';
import type { Profile } from '../../core/people.ts';
import { isEvent } from '../measures.ts';

const toRecord = ({ declaration: { name }, row }: Entry): Json => ({ list: name, ...ownPartOf(name, row) });

/** A thread goes by its id, since its title is somebody else's words. */
const toReply = ({ declaration, row, reply }: Entry): Json => ({
  list: declaration.name,
  threadId: row.id,
  replyText: reply?.replyText,
  createdAt: reply?.createdAt,
});

export const unreadAmong = (lists: ListState[]): string[] =>
  lists
    .filter(({ error, withUnreadReplies }) => error || withUnreadReplies.length > 0)
    .map(({ declaration }) => declaration.name);

/** What a person is given of their own data. Without a journal, nothing is `kept`. */
export function personFile(
  { person, account, theirs }: Profile,
  notRead: string[],
  kept?: KeptOfPerson,
): Json {
  const records = theirs.filter(({ reply }) => !reply);
  return {
    exportedAt: new Date().toISOString(),
    ...(notRead.length > 0 && { notRead }),
    account: account ? toRecord(account) : person,
    posts: records.filter((entry) => !isEvent(entry)).map(toRecord),
    events: records.filter(isEvent).map(toRecord),
    replies: theirs.filter(({ reply }) => reply).map(toReply),
    ...kept,
  };
}
