import { text } from '../dataProvider/values.ts';
import { resources } from '../resources/index.ts';
import { isDecision, type RowWrite } from '../views/writes/write.ts';
import { byKind, type Job, type JobItem } from './job.ts';
import { jobTitle, planOf } from './jobTitle.ts';
import type { StoredJob, StoredPart } from './storedJobs.ts';

/** An import has no ids yet. After a reload, importing the file again does the same as resuming. */
export const canBeStored = ({ items }: Job): boolean =>
  items.every(({ write: { action } }) => action === 'delete' || isDecision(action));

export function packJob({ key, label, plan, reason, items, earlier }: Job): StoredJob {
  const unsure = new Set(items.flatMap(({ write, isUnsure }) => (isUnsure ? write : [])));
  const parts = byKind(items.map(({ write }) => write as RowWrite)).map((writes): StoredPart => {
    const [{ declaration, action }] = writes;
    const left = new Map<string, string[]>();
    let seen: number | undefined;
    for (const { row } of writes) {
      const status = declaration.can.approve ? text(row.status) : '';
      if (!left.get(status)?.push(row.id)) left.set(status, [row.id]);
      if (typeof row.journalPosition === 'number') seen = Math.min(seen ?? Infinity, row.journalPosition);
    }
    const unsureIds = writes.filter((write) => unsure.has(write)).map(({ row }) => row.id);
    return { resource: declaration.name, action, left: [...left], unsure: unsureIds, seen };
  });
  return { key, title: label, plan, reason, parts, done: 0, skipped: 0, ...earlier };
}

function unpackPart({ resource, action, left, unsure, seen }: StoredPart): JobItem[] {
  const declaration = resources.find(({ name }) => name === resource);
  if (!declaration) return [];
  const unsureIds = new Set(unsure);
  return left.flatMap(([status, ids]) =>
    ids.map((id) => ({
      // The rest of the row, and its name, come with the job's first check.
      write: {
        declaration,
        action,
        row: { id, status: status || undefined, journalPosition: seen },
        label: id,
      },
      isUnsure: unsureIds.has(id),
    })),
  );
}

export function unpackJob({ key, title, plan, reason, parts, done, skipped }: StoredJob): Job | undefined {
  const items = parts.flatMap(unpackPart);
  const first = items[0]?.write;
  if (!first) return undefined;
  if (title === undefined)
    plan = planOf([first]).map((step) => ({ ...step, count: items.length + done + skipped }));
  return { key, label: title ?? jobTitle({ plan }), plan, reason, items, earlier: { done, skipped } };
}
