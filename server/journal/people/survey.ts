/**
 * Who a person is and what they have on the platform, as the server reads it itself. So a caller cannot choose which
 * words are erased. Reports are never read: nothing here can depend on who wrote one.
 */
import {
  endpointOf,
  endpoints,
  isByMembers,
  isResourceName,
  type ResourceName,
} from '../../../src/dataProvider/endpoints.ts';
import type { ErasurePlan, ErasureRequest, Unreached } from '../../../src/dataProvider/journal/people.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { fullName, isServerId, person, type Row } from '../../../src/dataProvider/records.ts';
import { text, type Json } from '../../../src/dataProvider/values.ts';
import { foldText } from '../../../src/text/foldText.ts';
import { Refusal } from '../../http/errors.ts';
import type { Originals } from '../cases/originals.ts';
import type { Store } from '../store/Store.ts';
import { ACCOUNT_LISTS, isAccount, subjectOf } from '../store/subject.ts';
import { authorOf, entriesOf, removedOf, repliesIn, writtenIn } from './kept.ts';
import { printsOf, replyPrint, Traces, type Identity } from './Traces.ts';

const POST_LISTS = Object.keys(endpoints).filter((name) => isByMembers(endpointOf(name)));

export interface Listed {
  resource: ResourceName;
  row: Row;
}

export interface Survey extends Pick<ErasurePlan, 'name' | 'deletes' | 'unreached'> {
  traces: Traces;
}

interface Known {
  id: string;
  email: string;
  name: string;
}

export const NOBODY: Identity = { ids: [], emails: [], names: [], posts: [], namesakes: [], prints: [] };

/** Every post and then every account. It refuses if any list cannot be read, as a gap would pass for "gone". */
export async function readCampus(
  originals: Originals,
  threads: ErasureRequest['threads'] = [],
): Promise<Listed[]> {
  const read = async (resource: ResourceName): Promise<Listed[]> => {
    const withReplies = threads.filter((thread) => thread.resource === resource).map(({ id }) => id);
    const rows = await originals.list(resource, withReplies);
    if (!rows) throw new Refusal(409, phrase('journal.campusUnread'));
    return rows.map((row) => ({ resource, row }));
  };
  return (await Promise.all(([...POST_LISTS, ...ACCOUNT_LISTS] as ResourceName[]).map(read))).flat();
}

function toKnown(who: unknown): Known {
  const { id, email, ...name } = person(who, '');
  return { id, email: email.toLowerCase(), name: fullName(name) };
}

const isOne = (one: Omit<Known, 'name'>, other: Known): boolean =>
  (one.id !== '' && one.id === other.id) || (one.email !== '' && one.email === other.email);

const distinct = (values: string[]): string[] => [...new Set(values)].filter(Boolean);

function knownToJournal({ db }: Store, scope: string): Known[] {
  const row = db.get<{ known: string }>(
    `SELECT json_group_array(json_object('id', id, 'email', email, 'name', name)) AS known FROM (
       SELECT iif(subject GLOB 'account/*', recordId, coalesce(author ->> 'id', '')) AS id,
         lower(coalesce(author ->> 'email', '')) AS email, iif(subject GLOB 'account/*', coalesce(name, ''), '') AS name
       FROM entries WHERE scope = ? AND (subject GLOB 'account/*' OR author IS NOT NULL)
       GROUP BY 1, 2, 3 ORDER BY max(entries.id) DESC
     )`,
    [scope],
  );
  return JSON.parse(row?.known ?? '[]') as Known[];
}

/** An account that was renamed, or deleted and made again with its email, is one person. Another that is listed never is. */
function identify(store: Store, scope: string, key: string, campus: Listed[], earlier: Identity): Identity {
  const accounts = campus.filter(({ resource }) => isAccount(resource)).map(({ row }) => toKnown(row));
  const signatures = campus.flatMap(({ resource, row }) =>
    [authorOf(resource, row), ...repliesIn(row).map(({ createdBy }) => createdBy)].map(toKnown),
  );
  const everyone = [...accounts, ...signatures, ...knownToJournal(store, scope)];
  const asked = { id: key, email: key.toLowerCase() };
  const named = everyone.filter((known) => isOne(asked, known));
  const first = (field: keyof Known): string => named.find((known) => known[field])?.[field] ?? '';
  const who = { id: first('id'), email: first('email') };
  const isTheirs = (account: Known): boolean => (who.id ? account.id === who.id : isOne(who, account));
  const taken = new Set(
    distinct(accounts.flatMap((account) => (isTheirs(account) ? [] : [account.id, account.email]))),
  );
  const aliases = everyone
    .filter(({ id }) => !taken.has(id))
    .map((known) => (taken.has(known.email) ? { ...known, email: '' } : known))
    .filter((known) => isOne(who, known));

  const ids = distinct([...aliases.map(({ id }) => id), ...earlier.ids]).filter((id) => !id.includes('@'));
  const names = distinct([...aliases.map(({ name }) => name), ...earlier.names]);
  const folded = new Set(names.map(foldText));
  const sameName = new Set(
    distinct(everyone.map(({ name }) => name)).filter((name) => folded.has(foldText(name))),
  );
  const namesakes = everyone.filter(({ id, name }) => sameName.has(name) && !ids.includes(id));
  return {
    ...earlier,
    ids,
    names,
    emails: distinct([...aliases.map(({ email }) => email), ...earlier.emails]),
    namesakes: distinct([...namesakes.map(({ id }) => id), ...earlier.namesakes]),
  };
}

const printsOfReplies = (replies: Json[]): string[] =>
  replies.flatMap((reply) => [replyPrint(reply), ...printsOf(text(reply.replyText))]);

const titleOf = ({ resource, row }: Listed): string =>
  isAccount(resource) ? toKnown(row).name : text(row[endpointOf(resource).searchBy ?? '']);

/** `earlier` is what an unfinished erasure knows, since what it has deleted says nothing any more. */
export function survey(store: Store, scope: string, key: string, campus: Listed[], earlier = NOBODY): Survey {
  const identity = identify(store, scope, key, campus, earlier);
  const [name] = [...identity.names, ...identity.emails, ...identity.ids];
  if (name === undefined) throw new Refusal(404, phrase('journal.noPerson'));

  const signed = new Traces(identity);
  const removed = removedOf(store, scope, signed);
  const prints = [...identity.prints, ...removed.flatMap(({ replies }) => printsOfReplies(replies))];
  const posts = [...identity.posts, ...entriesOf(store, scope, signed).map(({ subject }) => subject ?? '')];
  for (const { copy, row } of removed) {
    if (row) posts.push(copy.subject ?? '');
    if (row && isResourceName(copy.resource)) prints.push(...writtenIn(copy.resource, row).flatMap(printsOf));
  }

  const known = new Traces({ ...identity, prints });
  const deletes: Survey['deletes'] = [];
  const unreached: Unreached[] = [];
  for (const listed of campus) {
    const { resource, row } = listed;
    const subject = subjectOf(resource, row.id);
    const record = { resource, id: row.id, name: titleOf(listed) };
    const isOwn = known.owns(subject) || known.is(isAccount(resource) ? row : authorOf(resource, row));
    const replies = repliesIn(row).filter((reply) => known.wrote(reply));
    prints.push(...printsOfReplies(replies));
    if (isOwn) {
      posts.push(subject);
      prints.push(...writtenIn(resource, row).flatMap(printsOf));
      if (endpointOf(resource).delete && isServerId(row.id))
        deletes.push({ ...record, status: text(row.status) });
      else unreached.push({ ...record, kind: isAccount(resource) ? 'account' : 'event', count: 1 });
    } else if (replies.length > 0) unreached.push({ ...record, kind: 'replies', count: replies.length });
  }

  const own = distinct(posts).filter((subject) => POST_LISTS.includes(subject.split('/')[0] ?? ''));
  return {
    name,
    deletes,
    unreached,
    traces: new Traces({ ...identity, posts: own, prints: distinct(prints) }),
  };
}
