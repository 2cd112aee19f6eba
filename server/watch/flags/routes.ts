import { z } from 'zod';
import {
  endpointOf,
  endpoints,
  isByMembers,
  type ResourceName,
} from '../../../src/dataProvider/endpoints.ts';
import type { FlagCopy } from '../../../src/dataProvider/journal/flags.ts';
import {
  MAX_ENTRIES,
  MAX_ENTRY_LENGTH,
  type NewEntry,
  type WatchlistEntry,
} from '../../../src/dataProvider/journal/watchlist.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { patternOf } from '../../../src/text/Watchlist.ts';
import { Refusal } from '../../http/errors.ts';
import * as input from '../../journal/input.ts';
import type { Call, Handler } from '../../journal/routes/call.ts';
import type { JobName } from '../../journal/store/entries.ts';
import { match, printOf } from './copies.ts';
import {
  countOpenFlags,
  eraseCopy,
  findFlag,
  judgeAgain,
  listOpenFlags,
  saveFlag,
  type FlagRow,
} from './flags.ts';
import { markUrgentCases } from './urgentCases.ts';
import {
  addEntry,
  entryIdOf,
  findEntry,
  listEntries,
  matchersOf,
  record,
  removeEntry,
  setUrgent,
} from './watchlist.ts';

const FLAGGED_LISTS = (Object.keys(endpoints) as ResourceName[]).filter((name) =>
  isByMembers(endpointOf(name)),
);
/** Beyond these, a new entry waits for the clock's round, so that typing a list does not run into the platform's limit. */
const EXTRA_ROUNDS_A_MINUTE = 3;

function toEntryText(typed: string): string {
  const text = typed.trim().replace(/\s+/g, ' ');
  if (text.length > MAX_ENTRY_LENGTH)
    throw new Refusal(400, phrase('journal.longEntry', { limit: MAX_ENTRY_LENGTH }));
  if (!patternOf(text)) throw new Refusal(400, phrase('journal.vagueEntry'));
  return text;
}

const newEntry = z.object({ text: z.string().transform(toEntryText), isUrgent: z.boolean().default(false) });
const newEntries = z.object({
  entries: z.array(newEntry).max(MAX_ENTRIES),
  job: z.object({ id: input.clientKey, label: input.label }).optional(),
});
const flagsQuery = z.object({
  person: input.identifier.optional(),
  page: z.coerce.number().int().min(1).max(1e6).default(1),
  limit: z.coerce.number().int().min(1).max(10_000).default(50),
});
const flagChange = z.discriminatedUnion('isFine', [
  z.object({ isFine: z.literal(true), version: input.identifier }),
  z.object({ isFine: z.literal(false), copy: z.custom<FlagCopy>((copy) => typeof copy === 'object') }),
]);

const extraRounds = new WeakMap<object, number[]>();

function readSoon({ watch, caller }: Call): void {
  const campus = watch.campusOf(caller.scope);
  if (!campus) return;
  const recent = extraRounds.get(campus)?.filter((at) => performance.now() - at < 60_000) ?? [];
  if (recent.length >= EXTRA_ROUNDS_A_MINUTE) return;
  extraRounds.set(campus, [...recent, performance.now()]);
  void watch.roundNow(caller.scope);
}

function afterChange({ store, caller }: Call): void {
  judgeAgain(store, caller.scope);
  markUrgentCases(store, caller.scope);
}

/** Gives how many of them were not there yet. */
async function add(call: Call, entries: NewEntry[], job?: JobName): Promise<number> {
  const { store, commits, watch, caller } = call;
  const added = await commits.commit(() => {
    const ids = new Set(listEntries(store, caller.scope).map(({ id }) => id));
    const fresh = entries.filter(({ text }) => ids.size < ids.add(entryIdOf(text)).size);
    if (fresh.length === 0) return 0;
    if (ids.size > MAX_ENTRIES)
      throw new Refusal(400, phrase('journal.fullWatchlist', { limit: MAX_ENTRIES }));
    const date = new Date();
    // A colleague's job id is refused midway.
    store.db.transaction(() => fresh.forEach((entry) => addEntry(store, caller, entry, { job, date })));
    afterChange(call);
    watch.readAgain(caller.scope, FLAGGED_LISTS);
    return fresh.length;
  });
  if (added > 0) readSoon(call);
  return added;
}

function entryOf({ store, caller }: Call, id: string): WatchlistEntry {
  const entry = findEntry(store, caller.scope, id);
  if (!entry) throw new Refusal(404, phrase('journal.notWatched'));
  return entry;
}

export const getWatchlist: Handler = ({ store, caller }) => ({ data: listEntries(store, caller.scope) });

export const postEntry: Handler = async (call) => {
  const entry = newEntry.parse(call.body);
  const added = await add(call, [entry]);
  const data = entryOf(call, entryIdOf(entry.text));
  if (added === 0) throw new Refusal(409, phrase('journal.watchedAlready', { text: data.text }));
  return { data };
};

export const postEntries: Handler = async (call) => {
  const { entries, job } = newEntries.parse(call.body);
  return { data: { added: await add(call, entries, job) } };
};

export const putEntry: Handler = (call) => {
  const { isUrgent } = z.object({ isUrgent: z.boolean() }).parse(call.body);
  return call.commits.commit(() => {
    const entry = entryOf(call, call.id);
    if (entry.isUrgent !== isUrgent) setUrgent(call.store, call.caller, entry, isUrgent);
    afterChange(call);
    return { data: { ...entry, isUrgent } };
  });
};

export const deleteEntry: Handler = async (call) => {
  const data = await call.commits.commit(() => {
    const entry = entryOf(call, call.id);
    removeEntry(call.store, call.caller, entry);
    afterChange(call);
    return entry;
  });
  await call.upkeep.sweep();
  return { data };
};

export const getFlags: Handler = async ({ store, upkeep, caller, query }) => {
  const wanted = flagsQuery.parse(query);
  await upkeep.sweepIfFlagsAreDue();
  return {
    data: listOpenFlags(store, caller.scope, wanted),
    ...countOpenFlags(store, caller.scope, wanted.person),
  };
};

/** History names the entries that it matched, and none of its words. */
function recordVerdict(
  { store, caller }: Call,
  flag: FlagRow,
  entries: WatchlistEntry[],
  isFine: boolean,
): void {
  const name = input.label.parse(entries.map(({ text }) => text).join(', '));
  const change = { before: { fine: !isFine }, after: { fine: isFine } };
  record(store, caller, { action: 'update', resource: 'flags', recordId: flag.id, name, ...change });
}

export const putFlag: Handler = async (call) => {
  const { store, commits, upkeep, caller, id } = call;
  const change = flagChange.parse(call.body);
  await commits.commit(() => {
    const flag = findFlag(store, caller.scope, id);
    if (!flag) throw new Refusal(404, phrase('journal.noFlag'));
    const isAsSeen = change.isFine
      ? change.version === flag.version
      : flag.copy !== null || printOf(change.copy) === flag.copyPrint;
    if (!isAsSeen) throw new Refusal(409, phrase('journal.flagChanged'));
    if (change.isFine === (flag.copy === null)) return;

    const copy = change.isFine ? (JSON.parse(flag.copy ?? '') as FlagCopy) : change.copy;
    const { entries } = match(matchersOf(store, caller.scope).posts, flag.resource, copy);
    if (change.isFine) eraseCopy(store, caller.scope, id);
    else if (entries.length === 0) throw new Refusal(409, phrase('journal.notWatched'));
    else {
      const isUrgent = entries.some((entry) => entry.isUrgent);
      saveFlag(store, caller.scope, flag.resource, copy, { ...flag, isUrgent });
    }
    recordVerdict(call, flag, entries, change.isFine);
  });
  if (change.isFine) await upkeep.sweep();
  return { data: { id } };
};
