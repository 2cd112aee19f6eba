import { count, list, shape, text } from '../dataProvider/values.ts';
import { listed, translate } from '../i18n/index.ts';
import { declarationOf } from '../resources/index.ts';
import { counted } from '../ui/words.ts';
import type { Write } from '../views/writes/write.ts';
import { byKind, type JobPlan, type Kind } from './job.ts';

/** What a job is to do, by list and action. */
export const planOf = (writes: Kind[]): JobPlan =>
  byKind(writes).map(([{ action, declaration }, ...others]) => ({
    action: action === 'own' ? 'update' : action,
    resource: declaration.name,
    count: 1 + others.length,
  }));

const readPlan = list(shape({ action: text, resource: text, count }));

const ACTIONS = ['approved', 'rejected', 'delete', 'create', 'update'] as const;

/**
 * "Approve 3 students", or "Delete 10 posts and reject 3 accounts", in the reader's language. A job that was
 * stored with no plan goes by its label.
 */
export function jobTitle({ label = '', plan }: { label?: string; plan?: unknown }): string {
  const steps = readPlan(plan, '');
  const actions = [...new Set(steps.map(({ action }) => ACTIONS.find((known) => known === action)))];
  if (actions.length === 0 || !actions.every((action) => action !== undefined)) return label;
  return listed(
    actions.map((action, index) =>
      translate(`jobs.${index === 0 ? 'first' : 'later'}.${action}`, {
        what: countSteps(steps.filter((step) => step.action === action)),
      }),
    ),
  );
}

/** "3 students". Rows of several lists go by what they have in common. */
function countSteps(steps: { resource: string; count: number }[]): string {
  const lists = [...new Set(steps.map(({ resource }) => declarationOf(resource)))];
  const total = steps.reduce((sum, step) => sum + step.count, 0);
  const [first] = lists;
  if (first && lists.length === 1) return counted(total, first.noun);
  if (lists.every((one) => one?.isPerson)) return translate('jobs.accounts', { count: total });
  const arePosts = lists.every((one) => one && !one.can.approve && !one.can.edit);
  return translate(arePosts ? 'jobs.posts' : 'jobs.records', { count: total });
}

export const titleOf = (writes: Kind[]): string => jobTitle({ plan: planOf(writes) });

export const countOf = (targets: Pick<Write, 'declaration'>[]): string =>
  countSteps(targets.map(({ declaration }) => ({ resource: declaration.name, count: 1 })));
