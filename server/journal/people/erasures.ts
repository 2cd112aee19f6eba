/** An erasure's steps: it begins, a job deletes on the platform, and it is finished. Each step is guarded. */
import { erasureOfJob, type Erasure, type Receipt } from '../../../src/dataProvider/journal/people.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { Member } from '../store/admins.ts';
import { recordDone, type Intent } from '../store/recording.ts';
import type { Store } from '../store/Store.ts';
import { subjectOf } from '../store/subject.ts';
import { refuseIfEvidence } from './guards.ts';
import { copiesWith, heldAmong, holdCopies, releaseHeldCopies } from './heldCopies.ts';
import { removePerson } from './removing.ts';
import type { Survey } from './survey.ts';
import { ERASED, Traces, type Identity } from './Traces.ts';

export interface ErasureRow {
  number: number;
  accountId: string;
  startedAt: string;
  identity: string | null;
  receipt: string | null;
}

/** What an unfinished erasure remembers. */
export interface Remembered extends Identity {
  /** The threads whose replies have to be read again. */
  threads: Survey['unreached'];
}

export const rememberedBy = (row: ErasureRow | undefined): Remembered | undefined =>
  row?.identity ? (JSON.parse(row.identity) as Remembered) : undefined;

export function toErasure(row: ErasureRow): Erasure {
  const { names = [], emails = [] } = rememberedBy(row) ?? {};
  return {
    id: String(row.number),
    person: row.accountId || (emails[0] ?? ''),
    name: names[0] ?? emails[0] ?? '',
    startedAt: row.startedAt,
    receipt: row.receipt === null ? null : (JSON.parse(row.receipt) as Receipt),
  };
}

export function erasureOf({ db }: Store, scope: string, number: string): ErasureRow {
  const row = db.get<ErasureRow>('SELECT * FROM erasures WHERE scope = ? AND CAST(number AS TEXT) = ?', [
    scope,
    number,
  ]);
  if (!row) throw new Refusal(404, phrase('journal.noErasure'));
  return row;
}

/** Newest first: a person's, or else those that are unfinished. */
export function listErasures({ db }: Store, scope: string, person?: string): ErasureRow[] {
  return db.all(
    `SELECT * FROM erasures WHERE scope = ?1 AND iif(?2 IS NULL, receipt IS NULL, accountId = ?2
       OR ?2 IN (SELECT value FROM json_each(identity, '$.ids'))
       OR lower(?2) IN (SELECT value FROM json_each(identity, '$.emails'))
     ) ORDER BY number DESC`,
    [scope, person],
  );
}

export const findUnfinished = (store: Store, scope: string, person: string): ErasureRow | undefined =>
  listErasures(store, scope, person).find(({ receipt }) => receipt === null);

/** A person has one unfinished erasure, which any admin can take up. */
export function beginErasure(store: Store, scope: string, { traces, unreached }: Survey): ErasureRow {
  refuseIfEvidence(store, scope, traces);
  const { ids, emails } = traces.identity;
  const unfinished = [...ids, ...emails].map((key) => findUnfinished(store, scope, key)).find(Boolean);
  const threads = unreached
    .filter(({ kind }) => kind === 'replies')
    .map((thread) => ({ ...thread, name: '' }));
  const remembered: Remembered = { ...traces.identity, threads };
  return store.db.get<ErasureRow>(
    `INSERT INTO erasures (scope, number, accountId, startedAt, identity)
     VALUES (?1, coalesce(?2, (SELECT max(number) + 1 FROM erasures WHERE scope = ?1), 1), ?3, ?4, ?5)
     ON CONFLICT DO UPDATE SET identity = excluded.identity RETURNING *`,
    [scope, unfinished?.number, ids[0] ?? '', new Date().toISOString(), JSON.stringify(remembered)],
  ) as ErasureRow;
}

/** A write of an erasure's job is refused if evidence has turned up since, and its entry has nothing of the person. */
export function guardErasingWrite(store: Store, scope: string, intent: Intent): Intent {
  const { action, resource, recordId = '', job } = intent;
  const number = erasureOfJob(job?.id);
  if (number === undefined) return intent;
  const identity = rememberedBy(erasureOf(store, scope, number));
  const traces = identity && new Traces(identity);
  if (action !== 'delete' || !traces?.owns(subjectOf(resource, recordId)))
    throw new Refusal(409, phrase('journal.notInErasure'));
  refuseIfEvidence(store, scope, traces);
  const [id] = traces.identity.ids;
  return { action, resource, recordId, job, author: id === undefined ? undefined : { id } };
}

function countDeleted({ db }: Store, scope: string, number: number): Pick<Receipt, 'posts' | 'accounts'> {
  return db.get(
    `SELECT count(DISTINCT subject) FILTER (WHERE subject NOT GLOB 'account/*') AS posts,
       count(DISTINCT subject) FILTER (WHERE subject GLOB 'account/*') AS accounts
     FROM entries WHERE scope = ? AND jobId GLOB ? AND outcome <> 'refused'`,
    [scope, `erasure-${number}-*`],
  ) as Pick<Receipt, 'posts' | 'accounts'>;
}

/** Call it through `upkeep.erase`. Only the receipt that it gives has titles, and not the one that it stores. */
export function finishErasure(store: Store, member: Member, row: ErasureRow, found: Survey): Erasure {
  const { scope, admin } = member;
  const { traces, deletes, unreached } = found;
  refuseIfEvidence(store, scope, traces);
  if (deletes.length > 0) throw new Refusal(409, phrase('journal.stillListed', { count: deletes.length }));

  const copies = copiesWith(store, scope, traces);
  const held = heldAmong(store, copies);
  holdCopies(store, traces, copies);
  removePerson(store, scope, traces);
  releaseHeldCopies(store);

  const receipt = {
    at: new Date().toISOString(),
    admin,
    ...countDeleted(store, scope, row.number),
    held,
    unreached,
  };
  const unnamed = <Item>(items: Item[]): Item[] => items.map((item) => ({ ...item, name: '' }));
  const stored = JSON.stringify({ ...receipt, held: unnamed(held), unreached: unnamed(unreached) });
  store.db.run('UPDATE erasures SET identity = NULL, receipt = ? WHERE scope = ? AND number = ?', [
    stored,
    scope,
    row.number,
  ]);
  const { accountId: id } = row;
  recordDone(store, member, {
    action: 'delete',
    resource: 'erasures',
    recordId: id || ERASED,
    author: id ? { id } : undefined,
  });
  return { ...toErasure({ ...row, identity: null }), receipt };
}
