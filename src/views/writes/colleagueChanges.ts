import type { DataProvider } from 'ra-core';
import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { conflictIn } from '../../dataProvider/journal/conflict.ts';
import type { Entry } from '../../dataProvider/journal/entries.ts';
import type { Row } from '../../dataProvider/records.ts';
import { translate } from '../../i18n/index.ts';
import { formatInstant } from '../../ui/dates.ts';
import { shorten, UNKNOWN } from '../../ui/words.ts';
import type { Changed, Write } from './write.ts';

const MOST_LOOKED_UP_SINGLY = 4;
const LATEST_ENTRIES = 1000;

export function whoDidWhat({ admin, action, outcome, at, reason }: Entry): string {
  return translate(`writes.${outcome === 'done' ? 'did' : 'tried'}.${action}`, {
    who: admin.name || admin.email,
    when: at ? formatInstant(at) : UNKNOWN,
    reason: reason && ` (“${shorten(reason)}”)`,
  });
}

/** The journal's refusal of a write on a row that a colleague has changed since it was read. */
export function conflictOf(write: Write, error: unknown): Changed | undefined {
  const entry = conflictIn(error);
  if (!entry) return undefined;
  const message = whoDidWhat(entry);
  if (write.action === 'create')
    return { is: 'changed', message, record: undefined, isAsWanted: entry.outcome === 'done' };
  const override = Number(entry.id);
  // The colleague's write may itself have had no reply.
  if (entry.outcome !== 'done') {
    return { is: 'changed', message, record: undefined, isAsWanted: false, anyway: { ...write, override } };
  }
  if (entry.action === 'delete')
    return { is: 'changed', message, record: null, isAsWanted: write.action === 'delete' };
  const record = { ...write.row, ...entry.after };
  const isAsWanted = record.status === write.action;
  return {
    is: 'changed',
    message,
    record,
    isAsWanted,
    anyway: isAsWanted ? undefined : { ...write, row: record, override },
  };
}

/** A change that bypassed the journal must not be put down to whoever is last in it. */
const explains = ({ action, after }: Entry, now: Row | undefined, listsOnlyPending: boolean): boolean =>
  now
    ? action !== 'delete' &&
      action !== 'create' &&
      Object.entries(after).every(([key, value]) => now[key] === value)
    : action === 'delete' || (listsOnlyPending && (action === 'approve' || action === 'reject'));

/** The entries that made these rows what they are now, by id. It is only for the wording, so it never fails. */
export async function entriesBehind(
  api: CampusDataProvider,
  resource: string,
  changed: Map<string, Row | undefined>,
  { listsOnlyPending, signal }: { listsOnlyPending: boolean; signal: AbortSignal | undefined },
): Promise<Map<string, Entry>> {
  const filters =
    changed.size > MOST_LOOKED_UP_SINGLY
      ? [{ flat: 'true' }]
      : [...changed.keys()].map((recordId) => ({ recordId }));
  const pagination = { page: 1, perPage: changed.size > MOST_LOOKED_UP_SINGLY ? LATEST_ENTRIES : 10 };
  const pages = await Promise.allSettled(
    filters.map((filter) =>
      (api as unknown as DataProvider).getList<Entry>('history', {
        filter: { ...filter, resource },
        pagination,
        signal,
      }),
    ),
  );
  const latest = new Map<string, Entry>();
  for (const entry of pages.flatMap((page) => (page.status === 'fulfilled' ? page.value.data : []))) {
    if (entry.outcome !== 'refused' && changed.has(entry.recordId) && !latest.has(entry.recordId))
      latest.set(entry.recordId, entry);
  }
  return new Map([...latest].filter(([id, entry]) => explains(entry, changed.get(id), listsOnlyPending)));
}
