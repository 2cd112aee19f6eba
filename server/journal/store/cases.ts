import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import { findAdmin, type Admin, type Member } from './admins.ts';
import type { Store } from './Store.ts';
import { subjectOf } from './subject.ts';

export const CASE_STATES = ['new', 'inProgress', 'closed'] as const;

const MAX_LINKS = 100;

interface Link {
  resource: string;
  recordId: string;
  name: string;
}

export interface Case {
  /** The report's key, which identical reports share. */
  id: string;
  state: (typeof CASE_STATES)[number];
  owner: Admin | null;
  links: Link[];
  /** How many identical reports there were when it was last changed. One more makes it new again. */
  reports: number;
  changedAt: string;
  changedBy: Admin;
}

export interface CaseChange {
  reports: number;
  state?: Case['state'];
  /** An admin's id. */
  owner?: string | null;
  link?: Link;
  unlink?: Omit<Link, 'name'>;
  seen?: number;
}

interface CaseRow {
  content: string;
  position: number;
  /** Of the last change of state or owner. */
  decidedPosition: number | null;
  decidedBy: string | null;
}

export function listCases({ db }: Store, scope: string): Case[] {
  const rows = db.all<{ content: string }>('SELECT content FROM cases WHERE scope = ?', [scope]);
  return rows.map(({ content }) => JSON.parse(content) as Case);
}

export function hasCasesSince({ db }: Store, scope: string, since: number): boolean {
  return db.get('SELECT 1 FROM cases WHERE scope = ? AND position > ? LIMIT 1', [scope, since]) !== undefined;
}

export function changeCase(
  store: Store,
  member: Member,
  id: string,
  change: CaseChange,
  at = new Date(),
): Case {
  const { db, clock } = store;
  const { scope, admin } = member;
  const row = db.get<CaseRow>(
    'SELECT content, position, decidedPosition, decidedBy FROM cases WHERE scope = ? AND id = ?',
    [scope, id],
  );
  const current = row && (JSON.parse(row.content) as Case);
  const { reports, state, owner, seen = Infinity } = change;

  const overwrites = state !== undefined || owner !== undefined;
  const colleague = overwrites && row && changersSince(row, seen).find((other) => other.id !== admin.id);
  if (colleague) throw new Refusal(409, phrase('journal.caseChanged', { name: colleague.name }), { current });

  const changed: Case = {
    id,
    state: state ?? (current && reports <= current.reports ? current.state : 'new'),
    owner: owner === undefined ? (current?.owner ?? null) : ownerOf(store, scope, owner),
    links: changeLinks(current?.links ?? [], change),
    // A tab that has not yet seen the latest report must not reopen the case by adding a link or an owner.
    reports: state === undefined ? Math.max(reports, current?.reports ?? 0) : reports,
    changedAt: at.toISOString(),
    changedBy: admin,
  };
  const position = clock.next();
  const decided = overwrites ? [position, JSON.stringify(admin)] : [row?.decidedPosition, row?.decidedBy];
  const values = [scope, id, position, JSON.stringify(changed), ...decided];
  db.run('INSERT OR REPLACE INTO cases VALUES (?, ?, ?, ?, ?, ?)', values);
  return changed;
}

function changersSince({ content, position, decidedPosition, decidedBy }: CaseRow, seen: number): Admin[] {
  return [
    ...(decidedBy && (decidedPosition ?? 0) > seen ? [JSON.parse(decidedBy) as Admin] : []),
    ...(position > seen ? [(JSON.parse(content) as Case).changedBy] : []),
  ];
}

function ownerOf(store: Store, scope: string, id: string | null): Admin | null {
  if (id === null) return null;
  const owner = findAdmin(store, scope, id);
  if (!owner) throw new Refusal(400, phrase('journal.notAnOwner'));
  return owner;
}

function changeLinks(links: Link[], { link, unlink }: CaseChange): Link[] {
  const replaced = [link, unlink].map((target) => target && subjectOf(target.resource, target.recordId));
  const kept = links.filter(({ resource, recordId }) => !replaced.includes(subjectOf(resource, recordId)));
  if (link && kept.length >= MAX_LINKS) {
    throw new Refusal(400, phrase('journal.tooManyLinks', { limit: MAX_LINKS }));
  }
  return link ? [...kept, link] : kept;
}
