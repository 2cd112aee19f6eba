import { randomUUID } from 'node:crypto';
import type { Category, CategoryName } from '../../../src/dataProvider/journal/caseFile.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { foldText } from '../../../src/text/foldText.ts';
import { Refusal } from '../../http/errors.ts';
import type { Member } from '../store/admins.ts';
import { recordDone } from '../store/recording.ts';
import type { Store } from '../store/Store.ts';

/** A deleted one is kept for the cases that have it. */
export type KeptCategory = Category & { isDeleted?: true };

type Fields = Pick<Category, 'name' | 'days'>;

const MAX_CATEGORIES = 50;

export const DEFAULT_CATEGORY = 'other';

/** A starting point for a campus's own rules, and no statement of any law. */
const SHIPPED: Category[] = Object.entries({
  Safety: 1,
  Ragging: 3,
  Harassment: 7,
  Scam: 3,
  Facilities: 14,
  Other: 14,
}).map(([name, days]) => ({ id: name.toLowerCase(), name, isShipped: true, days }));

export function keptCategories({ db }: Store, scope: string): KeptCategory[] {
  const row = db.get<{ categories: string }>('SELECT categories FROM caseCategories WHERE scope = ?', [
    scope,
  ]);
  return row ? (JSON.parse(row.categories) as KeptCategory[]) : SHIPPED;
}

export const listCategories = (store: Store, scope: string): Category[] =>
  keptCategories(store, scope).filter(({ isDeleted }) => !isDeleted);

export function categoryName(categories: Category[], wanted: string | null): CategoryName | null {
  const found = categories.find(({ id }) => id === wanted);
  return found ? { id: found.id, name: found.name, isShipped: found.isShipped } : null;
}

export function addCategory(store: Store, member: Member, fields: Fields): Category {
  if (listCategories(store, member.scope).length >= MAX_CATEGORIES) {
    throw new Refusal(400, phrase('journal.tooManyCategories', { limit: MAX_CATEGORIES }));
  }
  return save(store, member, undefined, { id: randomUUID(), isShipped: false, ...fields });
}

export function changeCategory(store: Store, member: Member, id: string, fields: Partial<Fields>): Category {
  const before = categoryOf(store, member.scope, id);
  const { name = before.name, days = before.days } = fields;
  if (name === before.name && days === before.days) return before;
  return save(store, member, before, { id, name, days, isShipped: before.isShipped && name === before.name });
}

export function deleteCategory(store: Store, member: Member, id: string): Category {
  const before = categoryOf(store, member.scope, id);
  save(store, member, before, { ...before, isDeleted: true });
  return before;
}

function categoryOf(store: Store, scope: string, id: string): Category {
  const found = listCategories(store, scope).find((category) => category.id === id);
  if (!found) throw new Refusal(404, phrase('journal.noCategory'));
  return found;
}

/** With an entry in History, since a new name shows on cases, and the days bind the next ones. */
function save(store: Store, member: Member, before: Category | undefined, after: KeptCategory): Category {
  const { id, name, days, isDeleted } = after;
  const kept = keptCategories(store, member.scope);
  if (kept.some((other) => other.id !== id && !other.isDeleted && foldText(other.name) === foldText(name))) {
    throw new Refusal(409, phrase('journal.categoryExists', { name }));
  }
  const categories = before ? kept.map((other) => (other.id === id ? after : other)) : [...kept, after];
  store.db.run('INSERT OR REPLACE INTO caseCategories VALUES (?, ?)', [
    member.scope,
    JSON.stringify(categories),
  ]);
  recordDone(store, member, {
    action: isDeleted ? 'delete' : before ? 'update' : 'create',
    resource: 'case-categories',
    recordId: id,
    name,
    before: before && { name: before.name, days: before.days },
    after: isDeleted ? undefined : { name, days },
  });
  return after;
}
