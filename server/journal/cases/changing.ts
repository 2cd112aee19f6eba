/** Starting and changing cases. Every change goes into the timeline here, in the same transaction. */
import {
  CASE_LIMITS,
  type CaseChange,
  type Happening,
  type NewCase,
  type SentState,
} from '../../../src/dataProvider/journal/caseFile.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import { listAdmins, type Member } from '../store/admins.ts';
import { addNote, CASES } from '../store/notes.ts';
import type { Store } from '../store/Store.ts';
import { isAccount } from '../store/subject.ts';
import { indexCase } from '../store/words.ts';
import { categoryName, DEFAULT_CATEGORY, keptCategories, listCategories } from './categories.ts';
import { dayOf, daysAfter } from './days.ts';
import { addLink, findLink, listLinks, nameOf, removeLink, type Linking } from './evidence.ts';
import { findCase, ownerOf, type CaseRow } from './listing.ts';
import {
  addReport,
  findReport,
  listReports,
  removeReport,
  setCopies,
  toKeptReport,
  type Joining,
} from './reports.ts';
import { addEvent, colleagueSince } from './timeline.ts';

/** With what the server has read from the platform for it. */
type WithOriginals<Asked> = Omit<Asked, 'link' | 'join'> & {
  link?: Linking | undefined;
  join?: Joining | undefined;
};

export type Change = WithOriginals<CaseChange<SentState>>;
export type Start = WithOriginals<NewCase<SentState>>;

/** What two admins can overwrite for each other. Links and reports only add up. */
const OVERWRITTEN = ['title', 'category', 'isUrgent', 'state', 'outcome', 'owner', 'dueDay'] as const;

export function refuseIfUnseen(
  store: Store,
  { admin }: Member,
  caseId: number,
  change: Change,
  current: () => object,
): void {
  if (change.seen === undefined || OVERWRITTEN.every((field) => change[field] === undefined)) return;
  const colleague = colleagueSince(store, caseId, admin, change.seen);
  if (!colleague) return;
  throw new Refusal(409, phrase('journal.caseChanged', { name: colleague.name }), { current: current() });
}

export function changeCase(
  store: Store,
  member: Member,
  caseId: number,
  change: Change,
  date = new Date(),
): void {
  store.db.transaction(() => new Edit(store, member, caseId, date).apply(change));
}

/** Gives the id of the new case, or of the one that this retry or this report already has. */
export function startCase(store: Store, member: Member, start: Start, date = new Date()): number {
  const { db } = store;
  const { scope, admin } = member;
  const { note, key, ...change } = start;
  const clientKey = key && `${key} ${admin.id}`;
  const retried = db.get<CaseRow>('SELECT id FROM cases WHERE scope = ? AND clientKey = ?', [
    scope,
    clientKey,
  ]);
  const known = retried?.id ?? (change.join && findReport(store, scope, change.join.key)?.caseId);

  return db.transaction(() => {
    const at = date.toISOString();
    const id =
      known ??
      db.run(
        `INSERT INTO cases (scope, number, arrivedDay, startedAt, changedAt, changedBy, position, clientKey)
         SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?3, '{}', 0, ?4 FROM cases WHERE scope = ?1`,
        [scope, dayOf(date), at, clientKey],
      ).lastInsertRowid;
    const edit = new Edit(store, member, id, date);
    if (known === undefined) edit.start(change);
    // A retry may have been edited. A colleague's case for the report only gains the link.
    else edit.apply(retried ? change : { link: change.link });
    if (note)
      addNote(
        store,
        member,
        { resource: CASES, recordId: String(findCase(store, id).number), text: note, key },
        date,
      );
    return id;
  });
}

function sourceOf({ join, link }: Change): (Happening & { kind: 'started' })['from'] {
  if (join) return 'report';
  if (!link) return 'nothing';
  return link.flag ? 'flag' : link.reply ? 'reply' : isAccount(link.resource) ? 'person' : 'post';
}

/** One admin's change to one case. A refusal may come midway, so it runs inside a transaction of its own. */
class Edit {
  readonly #store: Store;
  readonly #member: Member;
  readonly #date: Date;
  readonly #row: CaseRow;

  constructor(store: Store, member: Member, caseId: number, date: Date) {
    this.#store = store;
    this.#member = member;
    this.#date = date;
    this.#row = findCase(store, caseId);
  }

  start({ title, category, ...change }: Change): void {
    const usual = listCategories(this.#store, this.#member.scope).find(({ id }) => id === DEFAULT_CATEGORY);
    this.#trace({ kind: 'started', from: sourceOf(change) });
    this.#set({ title: title ?? (change.join ? '' : (change.link?.name ?? '')) });
    this.apply({ ...change, category: category ?? usual?.id });
  }

  apply(change: Change): void {
    const { title, category, isUrgent, state, outcome, owner, dueDay, link, unlink, join, leave } = change;
    const row = this.#row;
    const basisOfDueDay = (): string => `${row.category} ${row.arrivedDay}`;
    const basis = basisOfDueDay();
    const isUntouched = (): boolean => row.state === 'new' && row.owner === null && row.respondedAt === null;
    const wasUntouched = isUntouched();

    // One more identical report has not been dealt with, whatever became of the others.
    const known = join && findReport(this.#store, row.scope, join.key);
    const hasGrown = known?.caseId === row.id && (join?.copies ?? 1) > known.copies;

    if (leave !== undefined) this.#leave(leave, null);
    if (join) this.#join(join);
    if (unlink !== undefined) this.#unlink(unlink);
    if (link) this.#link(link);
    if (title !== undefined && title !== row.title) {
      this.#trace({ kind: 'title', from: row.title, to: title }, { title });
    }
    if (isUrgent !== undefined && isUrgent !== (row.isUrgent === 1)) {
      this.#trace({ kind: 'isUrgent', from: !isUrgent, to: isUrgent }, { isUrgent: Number(isUrgent) });
    }
    if (category !== undefined && category !== row.category) this.#categorise(category);
    if (dueDay !== undefined || (!row.isDueByHand && basisOfDueDay() !== basis))
      this.#setDueDay(dueDay ?? null);
    if (owner !== undefined && owner !== (ownerOf(row)?.id ?? null)) this.#assign(owner);
    this.#move(state ?? (hasGrown ? 'new' : row.state), outcome);
    if (wasUntouched && !isUntouched()) this.#set({ respondedAt: this.#date.toISOString() });
    indexCase(this.#store, row.id);
  }

  #categorise(category: string): void {
    const kept = keptCategories(this.#store, this.#member.scope);
    if (!kept.some(({ id, isDeleted }) => id === category && !isDeleted)) {
      throw new Refusal(400, phrase('journal.noCategory'));
    }
    const [from, to] = [categoryName(kept, this.#row.category), categoryName(kept, category)];
    this.#trace({ kind: 'category', from, to }, { category });
  }

  #setDueDay(byHand: string | null): void {
    const { category, arrivedDay, dueDay: from } = this.#row;
    const days = keptCategories(this.#store, this.#member.scope).find(({ id }) => id === category)?.days;
    const to = byHand ?? (days === undefined ? null : daysAfter(arrivedDay, days));
    this.#set({ isDueByHand: Number(byHand !== null) });
    if (to !== from) this.#trace({ kind: 'dueDay', from, to }, { dueDay: to });
  }

  #assign(ownerId: string | null): void {
    const to =
      ownerId === null ? null : listAdmins(this.#store, this.#member.scope).find(({ id }) => id === ownerId);
    if (to === undefined) throw new Refusal(400, phrase('journal.notAnOwner'));
    this.#trace({ kind: 'owner', from: ownerOf(this.#row), to }, { owner: to && JSON.stringify(to) });
  }

  #move(state: SentState, outcome: string | undefined): void {
    const row = this.#row;
    if (outcome && state !== 'closed') throw new Refusal(400, phrase('journal.outcomeWhileOpen'));
    if (state !== row.state) {
      const closedAt = state === 'closed' ? this.#date.toISOString() : null;
      this.#trace(
        { kind: 'state', from: row.state, to: state, ...(outcome && { outcome }) },
        { state, closedAt, outcome: outcome ?? '' },
      );
    } else if (outcome !== undefined && outcome !== row.outcome) {
      this.#trace({ kind: 'outcome', from: row.outcome, to: outcome }, { outcome });
    }
  }

  #link(linking: Linking): void {
    const { id: caseId } = this.#row;
    const links = listLinks(this.#store, caseId);
    const known = findLink(links, linking);
    if (known) {
      this.#store.db.run('UPDATE caseLinks SET flag = coalesce(flag, ?) WHERE id = ?', [
        linking.flag,
        known.id,
      ]);
      return;
    }
    if (links.filter(({ unlinkedAt }) => unlinkedAt === null).length >= CASE_LIMITS.links) {
      throw new Refusal(400, phrase('journal.tooManyLinks', { limit: CASE_LIMITS.links }));
    }
    const link = addLink(this.#store, { ...this.#member, caseId, date: this.#date }, linking);
    this.#trace({ kind: 'linked', link: nameOf(link) });
  }

  #unlink(evidenceId: string): void {
    const link = listLinks(this.#store, this.#row.id)[Number(evidenceId) - 1];
    if (!link) throw new Refusal(400, phrase('journal.noLink'));
    if (link.unlinkedAt !== null) return;
    removeLink(this.#store, link, this.#date);
    this.#trace({ kind: 'unlinked', link: nameOf(link) });
  }

  #join(joining: Joining): void {
    const [store, row] = [this.#store, this.#row];
    const { scope } = this.#member;
    const known = findReport(store, scope, joining.key);
    const copies = Math.max(joining.copies ?? 1, known?.copies ?? 1);
    if (known?.caseId === row.id) {
      if (copies > known.copies) setCopies(store, known, copies);
      return;
    }

    const other = known && new Edit(store, this.#member, known.caseId, this.#date);
    if (other) other.#handOver(joining.key, this);
    const { title, day } = addReport(store, scope, row.id, { ...joining, copies });
    this.#trace(
      { kind: 'joined', title, other: other ? other.#name : null },
      { title: row.title || title, arrivedDay: day && day < row.arrivedDay ? day : row.arrivedDay },
    );
  }

  /** A case that was about that report alone has nothing left to be open for. */
  #handOver(key: string, to: Edit): void {
    const { id } = this.#row;
    this.#leave(key, to.#name);
    const isEmpty = listReports(this.#store, id).length === 0 && listLinks(this.#store, id).length === 0;
    this.apply(isEmpty ? { state: 'closed' } : {});
  }

  #leave(key: string, other: { id: string; reference: string } | null): void {
    const report = findReport(this.#store, this.#member.scope, key);
    if (report?.caseId !== this.#row.id) return;
    removeReport(this.#store, report);
    this.#trace({ kind: 'left', title: toKeptReport(report).title, other });
  }

  get #name(): { id: string; reference: string } {
    return { id: String(this.#row.number), reference: this.#row.reference };
  }

  #trace(happening: Happening<SentState>, columns?: Partial<CaseRow>): void {
    addEvent(this.#store, this.#row.id, this.#member.admin, happening, this.#date);
    if (columns) this.#set(columns);
  }

  #set(columns: Partial<CaseRow>): void {
    const places = Object.keys(columns).map((column) => `${column} = ?`);
    this.#store.db.run(`UPDATE cases SET ${places.join()} WHERE id = ?`, [
      ...Object.values(columns),
      this.#row.id,
    ]);
    Object.assign(this.#row, columns);
  }
}
