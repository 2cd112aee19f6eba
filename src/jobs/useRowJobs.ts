import { useStoreContext } from 'ra-core';
import type { Row } from '../dataProvider/records.ts';
import { endpointOf } from '../dataProvider/endpoints.ts';
import { text } from '../dataProvider/values.ts';
import { useApi } from '../hooks/useApi.ts';
import { useAuth } from '../hooks/useAuth.ts';
import type { Declaration } from '../resources/declaration.ts';
import { counted } from '../ui/words.ts';
import { newJobKey, type Finding, type Job, type JobItem } from './job.ts';
import { useJobs } from './JobsProvider.tsx';
import { eraseJob, saveJob, type RowAction, type StoredJob } from './storedJobs.ts';

export const VERBS: Record<RowAction, string> = { approved: 'Approve', rejected: 'Reject', delete: 'Delete' };

export const countLeft = ({ left }: StoredJob): number => left.reduce((sum, [, ids]) => sum + ids.length, 0);

export const titleOf = ({ noun }: Declaration, action: RowAction, count: number): string =>
  `${VERBS[action]} ${counted(count, noun)}`;

export interface RowJobs {
  start: (declaration: Declaration, action: RowAction, rows: Row[]) => void;
  resume: (declaration: Declaration, stored: StoredJob) => void;
}

interface Plan extends Pick<Job, 'key' | 'items' | 'earlier'> {
  action: RowAction;
  /** By id. A row whose status is another by now has been decided by someone else. */
  statusAtStart: Map<string, string>;
  rows: Map<string, Row>;
}

/** Jobs that approve, reject or delete existing rows. */
export function useRowJobs(): RowJobs {
  const api = useApi();
  const auth = useAuth();
  const store = useStoreContext();
  const { run } = useJobs();

  function toJob(declaration: Declaration, { action, statusAtStart, rows, ...plan }: Plan): Job {
    const { name: resource, can, nameOf } = declaration;
    const idsByStatus = (items: JobItem[]): [string, string[]][] =>
      [...new Set(statusAtStart.values())]
        .map((status): [string, string[]] => [
          status,
          items.flatMap(({ id }) => (statusAtStart.get(id) === status ? id : [])),
        ])
        .filter(([, ids]) => ids.length > 0);

    const recheck: Job['recheck'] = async (items, signal) => {
      const statuses = can.approve ? idsByStatus(items).map(([status]) => status) : [''];
      // The rows that an unanswered write may have moved are found under the status that it set.
      if (action !== 'delete' && items.some(({ isUnsure }) => isUnsure)) statuses.push(action);
      rows.clear();
      for (const status of new Set(statuses)) {
        for (const row of (await api.getAll(resource, { filter: { status }, signal })).data)
          rows.set(row.id, row);
      }
      return ({ id }): Finding => {
        const row = rows.get(id);
        if (row && statusOf(declaration, row) === statusAtStart.get(id))
          return { is: 'stillToDo', name: nameOf(row) };
        return { is: (action === 'delete' ? !row : row?.status === action) ? 'asWanted' : 'changedByOthers' };
      };
    };

    const verify: Job['verify'] = async ({ id }, signal) => {
      const { data: now } = await api.reread(resource, { record: rows.get(id) ?? { id }, signal });
      // A server that lists only pending rows shows the change by leaving the row out.
      return now === undefined || (now as Row).status === action;
    };

    const total = plan.items.length + (plan.earlier?.done ?? 0) + (plan.earlier?.skipped ?? 0);
    return {
      ...plan,
      resource,
      title: titleOf(declaration, action, total),
      write: ({ id }) =>
        action === 'delete' ? api.delete(resource, { id }) : api.approve(resource, { id, status: action }),
      recheck,
      verify: action !== 'delete' && endpointOf(resource).approveIsGuess ? verify : undefined,
      store: {
        save(left, counts) {
          // Log-out has erased the job, and a late reply must not bring it back.
          if (auth.getSession().state === 'loggedOut') return;
          const unsure = left.flatMap(({ id, isUnsure }) => (isUnsure ? id : []));
          saveJob(store, { key: plan.key, resource, action, left: idsByStatus(left), unsure, ...counts });
        },
        erase: () => eraseJob(store, plan.key),
      },
    };
  }

  return {
    start: (declaration, action, rows) =>
      run(
        toJob(declaration, {
          key: newJobKey(),
          action,
          items: rows.map((row) => ({ id: row.id, name: declaration.nameOf(row) })),
          statusAtStart: new Map(rows.map((row) => [row.id, statusOf(declaration, row)])),
          rows: new Map(rows.map((row) => [row.id, row])),
        }),
      ),

    resume(declaration, { key, action, left, unsure, done, skipped }) {
      const statusAtStart = new Map(left.flatMap(([status, ids]) => ids.map((id) => [id, status] as const)));
      const unsureIds = new Set(unsure);
      // The names come with the recheck.
      const items = [...statusAtStart.keys()].map((id) => ({ id, name: id, isUnsure: unsureIds.has(id) }));
      run(
        toJob(declaration, {
          key,
          action,
          items,
          earlier: { done, skipped },
          statusAtStart,
          rows: new Map(),
        }),
      );
    },
  };
}

const statusOf = ({ can }: Declaration, row: Row): string => (can.approve ? text(row.status) : '');
