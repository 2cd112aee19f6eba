import type { Admin } from './admins.ts';
import type { Entry, JobName, Outcome } from './entries.ts';
import type { Store } from './Store.ts';

/** The line that stands for a bulk job's entries. */
export interface Job extends JobName {
  at: string;
  admin: Admin;
  reason: string | null;
  resources: string[];
  actions: Entry['action'][];
  counts: Record<Outcome, number>;
}

export function findJob({ db }: Store, scope: string, id: string): Job | undefined {
  const job = db.get<Pick<Job, 'label' | 'reason' | 'at'> & { admin: string; plan: string | null }>(
    `SELECT label, plan, jobs.reason, at, admin FROM jobs JOIN entries ON entries.id = firstEntryId
     WHERE jobs.scope = ? AND jobs.id = ?`,
    [scope, id],
  );
  if (!job) return undefined;

  const parts = db.all<Pick<Entry, 'resource' | 'action'> & Job['counts']>(
    `SELECT resource, action, done, refused, sent - done - refused AS unknown
     FROM jobs JOIN jobParts USING (firstEntryId) WHERE scope = ? AND id = ?`,
    [scope, id],
  );
  const count = (outcome: Outcome): number => parts.reduce((sum, part) => sum + part[outcome], 0);
  return {
    id,
    ...job,
    admin: JSON.parse(job.admin) as Admin,
    plan: JSON.parse(job.plan ?? 'null') as Job['plan'],
    resources: [...new Set(parts.map(({ resource }) => resource))],
    actions: [...new Set(parts.map(({ action }) => action))],
    counts: { done: count('done'), refused: count('refused'), unknown: count('unknown') },
  };
}
