import { z } from 'zod';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import * as input from '../input.ts';
import {
  ACTIONS,
  findCopy,
  findEntries,
  tally,
  type Entry,
  type Outcome,
  type Tally,
} from '../store/entries.ts';
import { readHistory } from '../store/history.ts';
import { findJob, type Job } from '../store/jobs.ts';
import { addJobReason, addReason } from '../store/recording.ts';
import type { Call, Handler } from './call.ts';

const filters = z.object({
  q: input.search,
  admin: input.identifier,
  resource: input.identifier,
  action: z.enum(ACTIONS),
  from: input.instant,
  to: input.instant,
  job: input.identifier,
  recordId: input.identifier,
  person: input.identifiers,
  flat: z.stringbool(),
});
const historyQuery = filters
  .partial()
  .extend(input.paging.shape)
  .refine(({ recordId, resource }) => !recordId || resource, 'A recordId needs its resource');
const period = filters.pick({ from: true, to: true });
const lateReason = z.object({ reason: input.lateReason });

export const getHistory: Handler = ({ store, caller, query }) =>
  readHistory(store, caller.scope, historyQuery.parse(query));

export const getEntry: Handler = async (call) => {
  const { id, copyState } = entryOf(call);
  if (copyState === 'kept') await call.upkeep.sweepIfCopyIsDue(id);
  const entry = entryOf(call);
  return { data: { ...entry, copy: findCopy(call.store, entry.id) } };
};

export const getJob: Handler = (call) => ({ data: jobOf(call) });

export const putEntryReason: Handler = (call) =>
  giveReason(call, entryOf, (reason) => addReason(call.store, Number(call.id), reason));

export const putJobReason: Handler = (call) =>
  giveReason(call, jobOf, (reason) => addJobReason(call.store, call.caller.scope, call.id, reason));

export const getSummary: Handler = ({ store, caller, query }) => {
  const { from, to } = period.parse(query);
  const count = (outcome: Outcome): Tally[] => tally(store, caller.scope, outcome, from, to);
  return { data: count('done'), unknown: count('unknown') };
};

function entryOf({ store, caller, id }: Call): Entry {
  const [entry] = findEntries(store, caller.scope, [Number(id)]);
  if (!entry) throw new Refusal(404, phrase('journal.noEntry'));
  return entry;
}

function jobOf({ store, caller, id }: Call): Job {
  const job = findJob(store, caller.scope, id);
  if (!job) throw new Refusal(404, phrase('journal.noJob'));
  return job;
}

function giveReason(
  call: Call,
  find: (call: Call) => Entry | Job,
  add: (reason: string) => void,
): Promise<object> {
  const { reason } = lateReason.parse(call.body);
  return call.commits.commit(() => {
    const line = find(call);
    if (line.admin.id !== call.caller.admin.id) {
      throw new Refusal(403, phrase('journal.othersReason'));
    }
    // The same reason again is a retry after a lost answer.
    if (line.reason !== null && line.reason !== reason) {
      throw new Refusal(409, phrase('journal.hasReason'));
    }
    add(reason);
    return { data: find(call) };
  });
}
