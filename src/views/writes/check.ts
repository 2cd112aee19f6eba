import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { nextTask } from '../../dataProvider/nextTask.ts';
import type { Row } from '../../dataProvider/records.ts';
import { translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { changesOf, compare } from './compare.ts';
import { entriesBehind, whoDidWhat } from './colleagueChanges.ts';
import { readAgain } from './readAgain.ts';
import { isDecision, keyOf, rowOf, type Change, type Changed, type Create, type Write } from './write.ts';

export type Finding = { is: 'ready'; write: Write } | Changed;

interface Source {
  api: CampusDataProvider;
  hasJournal: boolean;
  ownActions: ReadonlyMap<string, Write['action']>;
  signal: AbortSignal | undefined;
}

const MANY_WRITES = 500;

/** The same write, made on `row`. Of an edit, only the admin's own changes are carried over. */
const onto = (write: Change, row: Row): Write =>
  write.action === 'update'
    ? { ...write, row, data: Object.fromEntries(changesOf(write)) }
    : { ...write, row, label: undefined };

async function checkCreates(writes: Create[], { api, signal }: Source): Promise<Finding[]> {
  const { declaration, identity } = writes[0] ?? {};
  if (!declaration || !identity) return writes.map((write) => ({ is: 'ready', write }));
  const { data, journalPosition: seen } = await api.getAll(declaration.name, { signal });
  const existing = new Set(data.map((row: Row) => identity(row)));
  const message = translate('writes.changed.added');
  return writes.map((write) =>
    existing.has(identity(rowOf(write)))
      ? { is: 'changed', message, record: undefined, isAsWanted: true }
      : { is: 'ready', write: { ...write, absentAt: seen } },
  );
}

async function checkRows(declaration: Declaration, writes: Change[], source: Source): Promise<Finding[]> {
  const { api, hasJournal, ownActions, signal } = source;
  const rows = await readAgain(
    api,
    declaration,
    writes.map(({ row }) => row),
    { shortcuts: writes.flatMap(({ shortcut }) => shortcut ?? []), signal },
  );
  // A large job's steps are each long enough to be felt.
  const pause = (): Promise<void> | undefined => (writes.length > MANY_WRITES ? nextTask() : undefined);
  await pause();
  const changes = writes.map((write) => {
    const now = rows.get(write.row.id);
    const isOwn = now?.status !== undefined && ownActions.get(keyOf(write)) === now.status;
    return compare(write, now, isOwn ? 'byYou' : 'byOther');
  });
  await pause();
  const changedRows = new Map(
    writes.flatMap(({ row: { id } }, index) => (changes[index] ? [[id, rows.get(id)]] : [])),
  );
  const listsOnlyPending = [...rows.values()].every(({ status }) => status === 'pending');
  const entries = hasJournal
    ? await entriesBehind(api, declaration.name, changedRows, { listsOnlyPending, signal })
    : undefined;

  return writes.map((write, index): Finding => {
    const [now, change, entry] = [rows.get(write.row.id), changes[index], entries?.get(write.row.id)];
    if (!change) {
      // The journal is told of the admin's view, which this read has not changed.
      const { journalPosition = now?.journalPosition } = write.row;
      return {
        is: 'ready',
        write: onto(write, { ...now, id: write.row.id, ...(hasJournal && { journalPosition }) }),
      };
    }
    // An entry of unknown outcome says only what was tried, so what the row shows is said too.
    const told =
      entry && (entry.outcome === 'done' ? whoDidWhat(entry) : `${change.message} ${whoDidWhat(entry)}`);
    const changed = told ? { ...change, message: told } : change;
    if (!now && isDecision(write.action))
      return { ...changed, isAsWanted: entry ? entry.after.status === write.action : listsOnlyPending };
    if (!now) return changed;
    if (change.isAsWanted) return changed;
    // The journal records an override only of a change that is later than the view.
    const view = entry ? { ...now, journalPosition: write.row.journalPosition } : now;
    return { ...changed, anyway: { ...onto(write, view), override: entry && Number(entry.id) } };
  });
}

/** Reads each list once, and one list at a time. */
export async function check(writes: Write[], source: Source): Promise<Finding[]> {
  const findings = new Map<Write, Finding | undefined>();
  for (const declaration of new Set(writes.map((write) => write.declaration))) {
    const ofList = writes.filter((write) => write.declaration === declaration);
    const creates = ofList.filter((write) => write.action === 'create');
    const others = ofList.filter((write) => write.action !== 'create');
    const found = [
      ...(await checkCreates(creates, source)),
      ...(await checkRows(declaration, others, source)),
    ];
    [...creates, ...others].forEach((write, index) => findings.set(write, found[index]));
  }
  return writes.map((write) => findings.get(write) as Finding);
}
