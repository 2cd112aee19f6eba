/** Turns what the watch reads into flags and urgent reports. It never writes to the platform. */
import { endpointOf, isByMembers } from '../../../src/dataProvider/endpoints.ts';
import type { FlagCopy } from '../../../src/dataProvider/journal/flags.ts';
import { REPORTS } from '../../../src/dataProvider/journal/reportFields.ts';
import type { WatchlistEntry } from '../../../src/dataProvider/journal/watchlist.ts';
import type { Reading, WatchPart } from '../part.ts';
import { copyOf, flagIdOf, match, partsOf, printOf, repliesOf } from './copies.ts';
import {
  countOpenFlags,
  flagsOn,
  isOpen,
  noteSeen,
  saveFlag,
  setFate,
  versionOf,
  type FlagRow,
} from './flags.ts';
import { hasCase, markUrgentCases } from './urgentCases.ts';
import { matchersOf } from './watchlist.ts';

/** How far behind ours the platform's clock may be. */
const CLOCK_SLACK_MS = 60_000;

function hearReports(reading: Reading): void {
  const { store, scope, rows, arrived } = reading;
  const { isUrgentReport } = matchersOf(store, scope);
  for (const row of rows) if (arrived.has(row.id) && isUrgentReport(row)) reading.markUrgent(row.id);
  markUrgentCases(store, scope);
}

/** What was there before the watch, or before the entry that finds it, wakes nobody. */
function isNews(
  { changed, arrived, isFirstRead }: Reading,
  { post, reply }: FlagCopy,
  urgent: WatchlistEntry[],
): boolean {
  if (!changed.has(post.id) || (isFirstRead && !arrived.has(post.id))) return false;
  // A thread changes with any of its replies, so only a reply's date tells whether it is the new one.
  const writtenAt = reply?.createdAt;
  return (
    !writtenAt || urgent.some(({ addedAt }) => Date.parse(writtenAt) > Date.parse(addedAt) - CLOCK_SLACK_MS)
  );
}

/** Brings one flag up to what was read, and says whether it is newly urgent. */
function update(
  reading: Reading,
  part: FlagCopy,
  entries: WatchlistEntry[],
  known: FlagRow | undefined,
): boolean {
  const { store, scope, resource } = reading;
  const copy = copyOf(resource, part);
  const isUrgent = entries.some((entry) => entry.isUrgent);
  const isSameText = known?.version === versionOf(resource, copy);
  const wasOpen = known !== undefined && known.copy !== null;
  const wasUrgent = wasOpen && known.isUrgent === 1;

  if (known && isSameText && (!wasOpen || known.copyPrint === printOf(copy))) noteSeen(store, scope, known);
  // An edit that takes the words out must not take the evidence with them.
  else if (known && (entries.length === 0 || (wasUrgent && !isUrgent)))
    setFate(store, scope, known, 'edited');
  else {
    saveFlag(store, scope, resource, copy, { isUrgent, ...(wasOpen && { flaggedAt: known.flaggedAt }) });
    return isUrgent && !wasUrgent;
  }
  return false;
}

function hearPosts(reading: Reading): void {
  const { store, scope, resource, rows, gone } = reading;
  const { posts: watchlist } = matchersOf(store, scope);
  const kept = flagsOn(store, scope, resource, [...rows.map(({ id }) => id), ...gone]);
  if (watchlist.isEmpty && kept.length === 0) return;
  const unmet = new Map(kept.map((flag) => [flag.id, flag]));
  const flagged = new Set(kept.map(({ recordId }) => recordId));
  const met = new Set<string>();
  const subjects: string[] = [];

  for (const part of rows.flatMap(partsOf)) {
    const { entries } = match(watchlist, resource, part);
    if (entries.length === 0 && !flagged.has(part.post.id)) continue;
    const id = flagIdOf(resource, part);
    const known = unmet.get(id);
    if (met.has(id) || (entries.length === 0 && !known)) continue;
    met.add(id);
    unmet.delete(id);
    const urgent = entries.filter(({ isUrgent }) => isUrgent);
    if (update(reading, part, entries, known) && isNews(reading, part, urgent) && isOpen(store, scope, id))
      subjects.push(id);
  }

  const unread = new Set(rows.filter((row) => !repliesOf(row)).map(({ id }) => id));
  for (const flag of unmet.values()) if (!unread.has(flag.recordId)) setFate(store, scope, flag, 'gone');
  if (subjects.length > 0) reading.alert({ kind: 'flags', count: subjects.length, isUrgent: true, subjects });
}

export const flagsPart: WatchPart = {
  hear(reading) {
    if (reading.resource === REPORTS) hearReports(reading);
    else if (isByMembers(endpointOf(reading.resource))) hearPosts(reading);
  },
  isTaken: (store, scope, kind, id) =>
    kind === 'flags' && (!isOpen(store, scope, id) || hasCase(store, scope, id)),
  digest: (store, scope) => [{ label: 'Flagged posts', count: countOpenFlags(store, scope).total }],
};
