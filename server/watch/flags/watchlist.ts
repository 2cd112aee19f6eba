/** A campus's watchlist. Each change is an entry in History. */
import { urgencyOfReports } from '../../../src/dataProvider/journal/urgentReports.ts';
import type { NewEntry, WatchlistEntry } from '../../../src/dataProvider/journal/watchlist.ts';
import { patternOf, Watchlist, type Pattern } from '../../../src/text/Watchlist.ts';
import type { Member } from '../../journal/store/admins.ts';
import type { JobName } from '../../journal/store/entries.ts';
import { recordIntent, recordResult, type Intent } from '../../journal/store/recording.ts';
import type { Store } from '../../journal/store/Store.ts';
import { printOf } from './copies.ts';

export type Matcher = Watchlist<WatchlistEntry>;

const SELECT = 'SELECT id, text, kind, isUrgent, addedAt, addedBy FROM watchlist WHERE scope = ?';
const toEntry = (row: WatchlistEntry): WatchlistEntry => ({ ...row, isUrgent: Boolean(row.isUrgent) });

export const listEntries = ({ db }: Store, scope: string): WatchlistEntry[] =>
  db.all<WatchlistEntry>(`${SELECT} ORDER BY addedAt DESC, text`, [scope]).map(toEntry);

export const findEntry = ({ db }: Store, scope: string, id: string): WatchlistEntry | undefined =>
  db.all<WatchlistEntry>(`${SELECT} AND id = ?`, [scope, id]).map(toEntry)[0];

const patternFor = (text: string): Pattern => patternOf(text) as Pattern;

/** Takes a text that has a pattern. */
export const entryIdOf = (text: string): string => printOf(patternFor(text).key);

export function record(store: Store, member: Member, intent: Intent, date?: Date): void {
  recordResult(store, recordIntent(store, member, intent, date), intent, { outcome: 'done' });
}

const about = ({ id, text }: Pick<WatchlistEntry, 'id' | 'text'>): Omit<Intent, 'action'> => ({
  resource: 'watchlist',
  recordId: id,
  name: text,
});

export function addEntry(
  store: Store,
  member: Member,
  { text, isUrgent }: NewEntry,
  { job, date = new Date() }: { job?: JobName; date?: Date } = {},
): void {
  const id = entryIdOf(text);
  store.db.run('INSERT INTO watchlist VALUES (?, ?, ?, ?, ?, ?, ?, ?)', [
    member.scope,
    id,
    text,
    patternFor(text).kind,
    isUrgent,
    date.toISOString(),
    member.admin.name,
    store.clock.next(),
  ]);
  record(store, member, { ...about({ id, text }), action: 'create', after: { urgent: isUrgent }, job }, date);
}

export function setUrgent(store: Store, member: Member, entry: WatchlistEntry, isUrgent: boolean): void {
  const sql = 'UPDATE watchlist SET isUrgent = ?, position = ? WHERE scope = ? AND id = ?';
  store.db.run(sql, [isUrgent, store.clock.next(), member.scope, entry.id]);
  const change = { before: { urgent: entry.isUrgent }, after: { urgent: isUrgent } };
  record(store, member, { ...about(entry), action: 'update', ...change });
}

export function removeEntry(store: Store, member: Member, entry: WatchlistEntry): void {
  store.db.run('DELETE FROM watchlist WHERE scope = ? AND id = ?', [member.scope, entry.id]);
  record(store, member, { ...about(entry), action: 'delete', before: { urgent: entry.isUrgent } });
}

interface Matchers {
  posts: Matcher;
  isUrgentReport: ReturnType<typeof urgencyOfReports>;
}

const built = new WeakMap<Store, Map<string, Matchers & { version: string }>>();

/** They are built again when the stored list differs, which holds after a rollback too. */
export function matchersOf(store: Store, scope: string): Matchers {
  const sql = 'SELECT count(*), max(position) FROM watchlist WHERE scope = ?';
  const version = String(store.db.values(sql, [scope]));
  const byScope = built.get(store) ?? new Map<string, Matchers & { version: string }>();
  let matchers = byScope.get(scope);
  if (matchers?.version !== version) {
    const entries = listEntries(store, scope);
    matchers = { version, posts: new Watchlist(entries), isUrgentReport: urgencyOfReports(entries) };
    built.set(store, byScope.set(scope, matchers));
  }
  return matchers;
}
