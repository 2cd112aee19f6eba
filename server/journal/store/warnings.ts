/** A warning is an entry of History and nothing else, so it is found, exported and erased as entries are. */
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { Member } from './admins.ts';
import { entriesAbout, type Author, type Entry } from './entries.ts';
import { readHistory } from './history.ts';
import { recordDone } from './recording.ts';
import type { Store } from './Store.ts';
import { subjectOf } from './subject.ts';

const WARNINGS = 'warnings';
const MOST_LISTED = 1000;

export interface NewWarning {
  /** The console's name for it, which stays the same when it tries again. */
  key: string;
  person: Author;
  name: string;
  reason: string;
}

/** The one that gave it, and then the one that withdrew it. */
const entriesOf = (store: Store, scope: string, key: string): Entry[] =>
  entriesAbout(store, scope, [subjectOf(WARNINGS, key)]);

/** Those that stand, newest first. `person` is an id, an email or both. */
export function listWarnings(store: Store, scope: string, person: string[]): Entry[] {
  const { data } = readHistory(store, scope, { resource: WARNINGS, person, page: 1, limit: MOST_LISTED });
  const entries = data as Entry[];
  const withdrawn = new Set(entries.flatMap(({ action, recordId }) => (action === 'update' ? recordId : [])));
  return entries.filter(({ recordId }) => !withdrawn.has(recordId));
}

export function addWarning(store: Store, member: Member, warning: NewWarning, at = new Date()): Entry {
  const { key, person, name, reason } = warning;
  const [saved] = entriesOf(store, member.scope, key);
  if (saved && saved.reason !== reason) throw new Refusal(409, phrase('journal.warnedAlready'));
  if (saved) return saved;
  recordDone(
    store,
    member,
    { action: 'create', resource: WARNINGS, recordId: key, name, author: person, reason },
    at,
  );
  return entriesOf(store, member.scope, key)[0] as Entry;
}

export function withdrawWarning(store: Store, member: Member, key: string): Entry {
  const [given, withdrawal] = entriesOf(store, member.scope, key);
  if (!given) throw new Refusal(404, phrase('journal.noWarning'));
  if (!withdrawal) {
    const about = { name: given.name ?? undefined, author: given.author ?? undefined };
    recordDone(store, member, { action: 'update', resource: WARNINGS, recordId: key, ...about });
  }
  return given;
}
