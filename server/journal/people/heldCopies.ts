/** The copies of what admins had removed, which outlast an erasure until they are old enough. */
import { EVIDENCE_DAYS, type HeldCopy } from '../../../src/dataProvider/journal/people.ts';
import { text, type Json } from '../../../src/dataProvider/values.ts';
import { DAY_MS, eraseCopies, LINKED_UNTIL } from '../store/erasing.ts';
import type { Store } from '../store/Store.ts';
import { subjectOf } from '../store/subject.ts';
import { indexEntry } from '../store/terms.ts';
import { evidenceSince } from './guards.ts';
import { copiesOf, isOwnCopy, type CopyRow } from './kept.ts';
import type { Traces } from './Traces.ts';

interface Rest {
  name: string | null;
  content: string | null;
}

/** What is left of a copy without them. */
function restOf(traces: Traces, copy: CopyRow, { name, content }: Rest = copy): Rest {
  if (content === null || isOwnCopy(traces, copy)) return { name: null, content: null };
  const author = text((JSON.parse(copy.author ?? '{}') as Json).id);
  const setting = traces.settingOf([copy.subject, subjectOf('people', author)]);
  return { name: name && traces.clean(name, setting), content: traces.cleanJson(content, setting) };
}

export function copiesWith(store: Store, scope: string, traces: Traces): CopyRow[] {
  const found: CopyRow[] = [];
  for (const copy of copiesOf(store, scope)) {
    const { name, content } = restOf(traces, copy);
    if (name !== copy.name || content !== copy.content) found.push(copy);
  }
  return found;
}

/** SQL for whether a case linked an entry's record after `?1`. */
const IS_LINKED = `EXISTS (
  SELECT 1 FROM caseLinks JOIN cases ON cases.id = caseId
  WHERE caseLinks.subject = entries.subject AND cases.scope = entries.scope AND ${LINKED_UNTIL} > ?1
)`;

/** Those of the copies that are evidence still. */
export function heldAmong(store: Store, copies: CopyRow[]): HeldCopy[] {
  const sql = `SELECT 1 FROM entries WHERE id = ?2 AND (at > ?1 OR ${IS_LINKED})`;
  const since = evidenceSince(store);
  return copies
    .filter(({ entryId }) => store.db.get(sql, [since, entryId]))
    .map(({ entryId, resource, name, at }) => ({
      entryId: String(entryId),
      resource,
      name: name ?? '',
      until: new Date(Math.max(Date.now(), Date.parse(at) + EVIDENCE_DAYS * DAY_MS)).toISOString(),
    }));
}

/** What each is to become is worked out now, so that nothing need be remembered of the person. */
export function holdCopies({ db }: Store, traces: Traces, copies: CopyRow[]): void {
  for (const copy of copies) {
    const earlier = db.get<Rest>('SELECT name, content FROM heldCopies WHERE entryId = ?', [copy.entryId]);
    const { name, content } = restOf(traces, copy, earlier);
    db.run('INSERT OR REPLACE INTO heldCopies VALUES (?, ?, ?)', [copy.entryId, name, content]);
  }
}

/** One that `--keep-days` has erased meanwhile is due at once. */
export function heldCopiesDue(store: Store): (Rest & { entryId: number })[] {
  return store.db.all(
    `SELECT heldCopies.* FROM heldCopies CROSS JOIN entries ON id = entryId
     WHERE copyState IS NOT 'kept' OR at <= ?1 AND NOT ${IS_LINKED}`,
    [evidenceSince(store)],
  );
}

export function releaseHeldCopies(store: Store): void {
  const { db } = store;
  for (const { entryId, name, content } of heldCopiesDue(store)) {
    db.run('UPDATE entries SET name = ? WHERE id = ?', [name, entryId]);
    if (content === null) eraseCopies(store, [entryId]);
    else db.run('UPDATE copies SET content = ? WHERE entryId = ?', [content, entryId]);
    indexEntry(store, entryId);
    db.run('DELETE FROM heldCopies WHERE entryId = ?', [entryId]);
    db.run('UPDATE owner SET indexHoldsErased = 1, needsVacuum = 1');
  }
}
