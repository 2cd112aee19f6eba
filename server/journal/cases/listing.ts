/** Finding cases, and reading what a list shows of each. */
import {
  NO_CASE_OWNER,
  type Case,
  type CASE_SORTS,
  type SentState,
} from '../../../src/dataProvider/journal/caseFile.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import type { Value } from '../../sqlite/Connection.ts';
import { listAdmins, type Admin } from '../store/admins.ts';
import { LINKED_UNTIL } from '../store/erasing.ts';
import { CASE_OF_NOTE } from '../store/notes.ts';
import type { Store } from '../store/Store.ts';
import { subjectOf } from '../store/subject.ts';
import { hasEveryWord, soughtWords } from '../store/words.ts';
import { categoryName, keptCategories } from './categories.ts';
import { dayOf } from './days.ts';

export interface CaseRow {
  /** Never leaves the server, as it counts every campus's cases. */
  id: number;
  scope: string;
  number: number;
  reference: string;
  title: string;
  category: string | null;
  isUrgent: number;
  state: SentState;
  owner: string | null;
  arrivedDay: string;
  dueDay: string | null;
  isDueByHand: number;
  outcome: string;
  startedAt: string;
  respondedAt: string | null;
  closedAt: string | null;
  changedAt: string;
  changedBy: string;
}

export interface CaseFilter {
  q?: string;
  state?: SentState | 'open';
  owner?: string;
  category?: string;
  isUrgent?: boolean;
  isOverdue?: boolean;
  needsOwner?: boolean;
  report?: string;
  flag?: string;
  /** Ids or emails of one person. */
  person?: string[];
  resource?: string;
  recordId?: string;
  dueDay_gte?: string;
  dueDay_lte?: string;
  arrivedDay_gte?: string;
  arrivedDay_lte?: string;
}

export interface CaseQuery extends CaseFilter {
  page: number;
  limit: number;
  sort: (typeof CASE_SORTS)[number];
  order: 'ASC' | 'DESC';
}

export const findCase = ({ db }: Store, id: number): CaseRow =>
  db.get('SELECT * FROM cases WHERE id = ?', [id]) as CaseRow;

/** By the id that admins see. */
export function caseOf({ db }: Store, scope: string, number: string): CaseRow {
  const sql = 'SELECT * FROM cases WHERE scope = ? AND number = ?';
  const row = /^[1-9]\d{0,9}$/.test(number) && db.get<CaseRow>(sql, [scope, Number(number)]);
  if (!row) throw new Refusal(404, phrase('journal.noCase'));
  return row;
}

export const ownerOf = ({ owner }: Pick<CaseRow, 'owner'>): Admin | null =>
  owner === null ? null : (JSON.parse(owner) as Admin);

export function hasCasesSince({ db }: Store, scope: string, since: number): boolean {
  return db.get('SELECT 1 FROM cases WHERE scope = ? AND position > ? LIMIT 1', [scope, since]) !== undefined;
}

export function caseReader(store: Store, scope: string): (row: CaseRow) => Case<SentState> {
  const categories = keptCategories(store, scope);
  const present = listAdmins(store, scope);
  const today = dayOf(new Date());
  return (row) => {
    const { reference, title, state, arrivedDay, dueDay, outcome } = row;
    const { startedAt, respondedAt, closedAt, changedAt } = row;
    const owner = ownerOf(row);
    const presentOwner = present.find(({ id }) => id === owner?.id);
    return {
      id: String(row.number),
      reference,
      title,
      category: categoryName(categories, row.category),
      isUrgent: row.isUrgent === 1,
      state,
      owner: presentOwner ?? owner,
      needsOwner: state !== 'closed' && owner !== null && !presentOwner,
      arrivedDay,
      dueDay,
      isOverdue: state !== 'closed' && dueDay !== null && dueDay < today,
      outcome,
      startedAt,
      respondedAt,
      closedAt,
      changedAt,
      changedBy: JSON.parse(row.changedBy) as Admin,
    };
  };
}

/** A condition or an order, and the values of its places. */
type Clause = [sql: string, ...values: Value[]];

const OPEN = `state <> 'closed'`;
const AMONG = 'IN (SELECT value FROM json_each(?))';

const linking = (condition: string, ...values: Value[]): Clause => [
  `id IN (SELECT caseId FROM caseLinks WHERE unlinkedAt IS NULL AND (${condition}))`,
  ...values,
];

const personIs = (idsOrEmails: string[]): Clause => [
  `person ${AMONG} OR personEmail ${AMONG}`,
  JSON.stringify(idsOrEmails.map((id) => subjectOf('people', id))),
  JSON.stringify(idsOrEmails.map((email) => email.toLowerCase())),
];

function whereOf(store: Store, scope: string, filter: CaseFilter): Clause {
  const { q, state, owner, category, report, flag, person, resource, recordId } = filter;
  const present = JSON.stringify(listAdmins(store, scope).map(({ id }) => id));
  const ownerIsGone = `owner IS NOT NULL AND owner ->> 'id' NOT ${AMONG}`;
  const whether = (wanted: boolean | undefined, sql: string, ...values: Value[]): Clause | false =>
    wanted !== undefined && [`(${sql}) IS ${wanted ? '' : 'NOT'} TRUE`, ...values];
  const given = (sql: string, value: string | undefined): Clause | false => !!value && [sql, value];

  const conditions: (Clause | false)[] = [
    ['scope = ?', scope],
    state === 'open' ? [OPEN] : given('state = ?', state),
    owner === NO_CASE_OWNER
      ? [`owner IS NULL OR ${ownerIsGone}`, present]
      : given(`owner ->> 'id' = ?`, owner),
    given('category = ?', category),
    whether(filter.isUrgent, 'isUrgent'),
    whether(filter.isOverdue, `${OPEN} AND dueDay < ?`, dayOf(new Date())),
    whether(filter.needsOwner, `${OPEN} AND ${ownerIsGone}`, present),
    given('dueDay >= ?', filter.dueDay_gte),
    given('dueDay <= ?', filter.dueDay_lte),
    given('arrivedDay >= ?', filter.arrivedDay_gte),
    given('arrivedDay <= ?', filter.arrivedDay_lte),
    given('id IN (SELECT caseId FROM caseReports WHERE key = ? AND leftPosition IS NULL)', report),
    !!flag && linking('flag = ?', flag),
    !!person && linking(...personIs(person)),
    !!resource && !!recordId && linking('subject = ?', subjectOf(resource, recordId)),
    !!q && [
      `${hasEveryWord('cases.words')}
       OR id IN (SELECT ${CASE_OF_NOTE} FROM notes WHERE scope = ? AND ${hasEveryWord('notes.words')})`,
      soughtWords(q),
      scope,
      soughtWords(q),
    ],
  ];
  const all = conditions.filter((condition) => condition !== false);
  return [all.map(([sql]) => `(${sql})`).join(' AND '), ...all.flatMap(([, ...values]) => values)];
}

function orderOf(store: Store, scope: string, { sort, order }: CaseQuery): Clause {
  const by = (sql: string, ...values: Value[]): Clause => [`${sql} ${order} NULLS LAST`, ...values];
  switch (sort) {
    case 'priority':
      // The overdue have the earliest due days.
      return [`NOT ${OPEN}, NOT (${OPEN} AND isUrgent), iif(${OPEN}, dueDay, NULL) NULLS LAST`];
    case 'reference':
      return by('number');
    case 'title':
      return by(`nullif(title, '') COLLATE NOCASE`);
    case 'owner':
      return by(`(owner ->> 'name') COLLATE NOCASE`);
    case 'state':
      return by(`CASE state WHEN 'new' THEN 0 WHEN 'inProgress' THEN 1 ELSE 2 END`);
    case 'category':
      return by(
        `(SELECT value ->> 'name' FROM json_each(?) WHERE value ->> 'id' = category) COLLATE NOCASE`,
        JSON.stringify(keptCategories(store, scope)),
      );
    default:
      return by(sort);
  }
}

export function countCases(store: Store, scope: string, filter: CaseFilter): number {
  const [where, ...values] = whereOf(store, scope, filter);
  return (
    store.db.get<{ total: number }>(`SELECT count(*) AS total FROM cases WHERE ${where}`, values)?.total ?? 0
  );
}

export function listCases(store: Store, scope: string, query: CaseQuery): Case<SentState>[] {
  const { page, limit } = query;
  const [where, ...whereValues] = whereOf(store, scope, query);
  const [order, ...orderValues] = orderOf(store, scope, query);
  const sql = `SELECT * FROM cases WHERE ${where} ORDER BY ${order}, number DESC LIMIT ? OFFSET ?`;
  return store.db
    .all<CaseRow>(sql, [...whereValues, ...orderValues, limit, (page - 1) * limit])
    .map(caseReader(store, scope));
}

/** The cases that link a person or something that they wrote, or did at some time after `since` while open. */
export function casesNaming(
  store: Store,
  scope: string,
  idsOrEmails: string[],
  since: Date,
): Case<SentState>[] {
  const [isPerson, ...values] = personIs(idsOrEmails);
  const sql = `SELECT * FROM cases WHERE scope = ? AND EXISTS (
    SELECT 1 FROM caseLinks WHERE caseId = cases.id AND (${isPerson}) AND ${LINKED_UNTIL} > ?
  ) ORDER BY number`;
  return store.db.all<CaseRow>(sql, [scope, ...values, since.toISOString()]).map(caseReader(store, scope));
}
