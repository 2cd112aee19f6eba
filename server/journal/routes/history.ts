import { z } from 'zod';
import { Refusal } from '../../http/errors.ts';
import * as input from '../input.ts';
import { listAdmins } from '../store/admins.ts';
import { findCopy } from '../store/copies.ts';
import { ACTIONS, findEntries, tally, type Entry } from '../store/entries.ts';
import { readHistory } from '../store/history.ts';
import { findJob, type Job } from '../store/jobs.ts';
import { addJobReason, addReason } from '../store/recording.ts';
import type { Call, Handler } from './call.ts';

const filters = z.object({
  q: z.string().trim().max(200, 'A search can have at most 200 characters'),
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
  .extend({
    page: z.coerce.number().int().min(1).max(1_000_000).default(1),
    limit: z.coerce.number().int().min(1).max(1000).default(25),
  })
  .refine(({ recordId, resource }) => !recordId || resource, 'A recordId needs its resource');
const period = filters.pick({ from: true, to: true });
const lateReason = z.object({ reason: input.reason.min(1, 'A reason needs some text') });

export const getHistory: Handler = ({ store, caller, query }) =>
  readHistory(store, caller.scope, historyQuery.parse(query));

export const getEntry: Handler = async (call) => {
  // So that no copy is read past its days, even just before the next sweep.
  await call.eraseOldCopies();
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
  return { data: tally(store, caller.scope, from, to) };
};

export const getAdmins: Handler = ({ store, caller }) => ({
  data: listAdmins(store, caller.scope),
  me: caller.admin,
});

function entryOf({ store, caller, id }: Call): Entry {
  const [entry] = findEntries(store, caller.scope, [Number(id)]);
  if (!entry) throw new Refusal(404, 'Entry not found');
  return entry;
}

function jobOf({ store, caller, id }: Call): Job {
  const job = findJob(store, caller.scope, id);
  if (!job) throw new Refusal(404, 'Job not found');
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
      throw new Refusal(403, 'Only the admin who did this can give its reason. Add a note instead.');
    }
    // The same reason again is a retry after a lost answer.
    if (line.reason !== null && line.reason !== reason) {
      throw new Refusal(409, 'This has a reason already, which cannot be changed. Add a note instead.');
    }
    add(reason);
    return { data: find(call) };
  });
}
