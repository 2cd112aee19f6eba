/** What cases link, and the copies that they keep of it. */
import { isDeepStrictEqual } from 'node:util';
import {
  authorFieldOf,
  endpointOf,
  isByMembers,
  isResourceName,
  type ResourceName,
} from '../../../src/dataProvider/endpoints.ts';
import type { Copy, Evidence, LinkName, NewLink } from '../../../src/dataProvider/journal/caseFile.ts';
import { readCopy } from '../../../src/dataProvider/journal/copies.ts';
import { person, type Reply, type Row } from '../../../src/dataProvider/records.ts';
import { isObject, object, text } from '../../../src/dataProvider/values.ts';
import type { Admin } from '../store/admins.ts';
import { findCopy, findDelete, type Entry } from '../store/entries.ts';
import type { Store } from '../store/Store.ts';
import { isAccount, subjectOf } from '../store/subject.ts';

type Content = Row | Reply;

export interface LinkRow {
  id: number;
  resource: string;
  recordId: string;
  subject: string;
  name: string;
  isReply: number;
  flag: string | null;
  person: string | null;
  linkedAt: string | null;
  unlinkedAt: string | null;
  read: string | null;
  saw: string | null;
  changedTo: string | null;
  isErased: number;
  original: Evidence['original'];
  checkedAt: string | null;
}

/** What the platform has of a post. Undefined where it could not be read. */
export type Original = Row | 'gone' | undefined;

/** Never a report, of which nothing may say that it has gone. */
export const isCopied = (resource: string): resource is ResourceName =>
  isResourceName(resource) && isByMembers(endpointOf(resource));

export const listLinks = ({ db }: Store, caseId: number): LinkRow[] =>
  db.all('SELECT * FROM caseLinks WHERE caseId = ? ORDER BY id', [caseId]);

export const nameOf = ({ resource, recordId, name, isReply }: LinkRow): LinkName => ({
  resource,
  recordId,
  name,
  isReply: isReply === 1,
});

const parse = <Kept>(json: string | null): Kept | null => (json === null ? null : (JSON.parse(json) as Kept));

/** A picture that is no address is left out, and so is who is going to an event. */
const toJson = (value: object): string =>
  JSON.stringify(value, (key, item: unknown) => {
    if (key === 'participants' || key === 'volunteers') return [];
    return typeof item === 'string' && /^data:image\//i.test(item) && key.endsWith('Image') ? null : item;
  });

/** Its own words and pictures. A new reply, an author's new name or a newly signed address is no change to a post. */
function substanceOf(content: Content): unknown {
  if ('replyText' in content) return content.replyText;
  return Object.entries(JSON.parse(toJson(content)) as Row)
    .filter(([key, value]) => key !== 'id' && key !== 'replies' && !isObject(value))
    .map(([key, value]) => [key, key.endsWith('Image') ? text(value).split('?')[0] : value]);
}

const isSame = (one: Content, other: Content): boolean =>
  isDeepStrictEqual(substanceOf(one), substanceOf(other));

/** A reply has no id. It is known by its time and words or, once edited, by its time and author. */
function findReply(thread: Row, { createdAt, replyText, author, createdBy }: Reply): Reply | undefined {
  const atThatTime = ((thread.replies ?? []) as Reply[]).filter((reply) => reply.createdAt === createdAt);
  const byThem = atThatTime.filter((reply) => reply.createdBy.id === createdBy.id && reply.author === author);
  const hasWords = (reply: Reply): boolean => reply.replyText === replyText;
  return (
    byThem.find(hasWords) ??
    atThatTime.find(hasWords) ??
    (createdAt && byThem.length === 1 ? byThem[0] : undefined)
  );
}

const keptReply = (link: LinkRow): Reply | undefined =>
  parse<Copy>(link.read ?? link.saw)?.content as Reply | undefined;

/** The link of these, not since removed, to the same record or reply. */
export function findLink(
  links: LinkRow[],
  { resource, recordId, reply }: Omit<NewLink, 'name'>,
): LinkRow | undefined {
  const isThatReply = ({ read, saw }: LinkRow): boolean =>
    [read, saw].some((json) => {
      const kept = parse<Copy>(json)?.content as Reply | undefined;
      return (['replyText', 'createdAt', 'author'] as const).every((key) => kept?.[key] === reply?.[key]);
    });
  return links.find(
    (link) =>
      link.unlinkedAt === null &&
      link.subject === subjectOf(resource, recordId) &&
      (reply ? link.isReply && isThatReply(link) : !link.isReply),
  );
}

export interface Linking extends NewLink {
  /** As the server has just read it. */
  original?: Original;
}

interface Linker {
  scope: string;
  caseId: number;
  admin: Admin;
  date: Date;
}

export function addLink(store: Store, { scope, caseId, admin, date }: Linker, linking: Linking): LinkRow {
  const { resource, recordId, name, reply, flag, original } = linking;
  const subject = subjectOf(resource, recordId);
  const at = date.toISOString();
  const seen = isCopied(resource)
    ? (reply ?? (linking.saw && readCopy(resource, { ...linking.saw, id: recordId }, '')))
    : undefined;
  const saw: Copy | undefined = seen ? { content: seen, at, seenBy: admin } : undefined;
  const link = store.db.get<LinkRow>(
    `INSERT INTO caseLinks (caseId, resource, recordId, subject, name, isReply, flag, linkedAt, saw)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *`,
    [caseId, resource, recordId, subject, name, reply !== undefined, flag, at, saw && toJson(saw)],
  ) as LinkRow;

  const deletedAuthor = reply ? undefined : findDelete(store, scope, subject)?.author;
  if (isAccount(resource))
    namePerson(store, link, { id: recordId, email: recordId.includes('@') && recordId });
  else namePerson(store, link, deletedAuthor ?? (seen && authorOf(resource, seen)));
  noteOriginal(store, link, original, date);
  return link;
}

const authorOf = (resource: string, content: Content): unknown =>
  object(content)['replyText' in content ? 'createdBy' : (authorFieldOf(endpointOf(resource)) ?? '')];

function namePerson({ db }: Store, link: LinkRow, who: unknown): void {
  const { id, email } = person(who, '');
  db.run(
    'UPDATE caseLinks SET person = coalesce(?, person), personEmail = coalesce(?, personEmail) WHERE id = ?',
    [id ? subjectOf('people', id) : null, email.toLowerCase() || null, link.id],
  );
}

export function removeLink({ db }: Store, { id }: LinkRow, date: Date): void {
  db.run('UPDATE caseLinks SET unlinkedAt = ? WHERE id = ?', [date.toISOString(), id]);
}

/** The first that is read of a post or a reply is its copy for good. What is read later is compared with that. */
export function noteOriginal(store: Store, link: LinkRow, original: Original, date = new Date()): void {
  if (original === undefined || link.isErased) return;
  const at = date.toISOString();
  const reply = link.isReply ? keptReply(link) : undefined;
  const now = original === 'gone' ? undefined : reply ? findReply(original, reply) : original;
  const save = (columns: Partial<LinkRow>): void => {
    const places = Object.keys(columns).map((column) => `${column} = ?`);
    const sql = `UPDATE caseLinks SET ${places.join()}, checkedAt = ? WHERE id = ?`;
    store.db.run(sql, [...Object.values(columns), at, link.id]);
  };
  if (!now) return save({ original: 'gone' });

  const read = parse<Copy>(link.read);
  if (read) {
    return save(
      isSame(read.content, now) ? { original: 'same' } : { original: 'changed', changedTo: toJson(now) },
    );
  }
  const saw = parse<Copy>(link.saw);
  namePerson(store, link, authorOf(link.resource, now));
  save({
    original: 'same',
    read: toJson({ content: now, at, seenBy: null }),
    saw: saw && !isSame(saw.content, now) ? link.saw : null,
  });
}

function copyOfDelete(store: Store, { id, resource, at, admin }: Entry): Copy | null {
  const copy = findCopy(store, id);
  return copy && isResourceName(resource)
    ? { content: readCopy(resource, copy, ''), at, seenBy: admin }
    : null;
}

export function toEvidence(store: Store, scope: string, link: LinkRow, index: number): Evidence {
  const { resource, linkedAt, unlinkedAt, flag, checkedAt } = link;
  const deletion = findDelete(store, scope, link.subject);
  const [read, saw] = [parse<Copy>(link.read), parse<Copy>(link.saw)];
  // A delete's copy stands in for a post that was deleted before the server could read it.
  const copy = read ?? saw ?? (deletion && !link.isReply ? copyOfDelete(store, deletion) : null);
  return {
    id: String(index + 1),
    ...nameOf(link),
    linkedAt,
    unlinkedAt,
    flag,
    copy,
    seenEarlier: read && saw,
    isErased: !copy && (link.isErased === 1 || deletion?.copyState === 'erased'),
    original: isCopied(resource) && deletion?.outcome === 'done' ? 'gone' : link.original,
    checkedAt,
    changedTo: parse<Content>(link.changedTo),
    deleteEntry: deletion ? String(deletion.id) : null,
  };
}
