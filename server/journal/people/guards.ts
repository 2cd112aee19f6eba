/** What stands in the way of an erasure, so that it cannot be used to destroy evidence. */
import { EVIDENCE_DAYS, type Obstacles } from '../../../src/dataProvider/journal/people.ts';
import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import { IS_OPEN } from '../../watch/flags/flags.ts';
import { DAY_MS, LINKED_UNTIL, readTimekeeping } from '../store/erasing.ts';
import { CASE_OF_NOTE } from '../store/notes.ts';
import type { Store } from '../store/Store.ts';
import { subjectOf } from '../store/subject.ts';
import type { Setting, Traces } from './Traces.ts';

const isClockInDoubt = (store: Store): boolean => readTimekeeping(store).erasingPausedMs > 0;

/** What is later than this is evidence. While the clock may be wrong, everything is. */
export const evidenceSince = (store: Store): string =>
  new Date(isClockInDoubt(store) ? 0 : Date.now() - EVIDENCE_DAYS * DAY_MS).toISOString();

export interface CaseLink {
  id: number;
  caseId: number;
  subject: string;
  name: string;
  isReply: number;
  person: string | null;
  personEmail: string | null;
  read: string | null;
  saw: string | null;
  changedTo: string | null;
  until: string;
}

export interface CaseText {
  id: number;
  number: number;
  reference: string;
  title: string;
  outcome: string;
  /** It is open, or was within the days. */
  isRecent: boolean;
  links: CaseLink[];
}

function byCase<Row extends { caseId: number }>(rows: Row[]): Map<number, Row[]> {
  const groups = new Map<number, Row[]>();
  for (const row of rows) if (!groups.get(row.caseId)?.push(row)) groups.set(row.caseId, [row]);
  return groups;
}

export function casesOf(store: Store, scope: string): CaseText[] {
  const links = byCase(
    store.db.all<CaseLink>(
      `SELECT caseLinks.*, ${LINKED_UNTIL} AS until FROM cases JOIN caseLinks ON cases.id = caseId WHERE scope = ?`,
      [scope],
    ),
  );
  const sql = `SELECT id, number, reference, title, outcome, coalesce(closedAt, '9999') > ? AS isRecent
    FROM cases WHERE scope = ? ORDER BY number`;
  return store.db
    .all<CaseText>(sql, [evidenceSince(store), scope])
    .map((row) => ({ ...row, isRecent: Boolean(row.isRecent), links: links.get(row.id) ?? [] }));
}

export const isByThem = (traces: Traces, { person, personEmail, subject, isReply }: CaseLink): boolean =>
  traces.owns(person) ||
  (personEmail !== null && traces.owns(subjectOf('people', personEmail))) ||
  (!isReply && traces.owns(subject));

export const settingOfCase = (traces: Traces, { links }: CaseText): Setting =>
  traces.settingOf(links.flatMap(({ person, subject }) => [person, subject]));

/** A case names them by a link to them or into a post of theirs, or by having anything in it that an erasure would change. */
function casesNaming(store: Store, scope: string, traces: Traces): CaseText[] {
  const since = evidenceSince(store);
  const recent = casesOf(store, scope).filter(({ isRecent }) => isRecent);
  const texts = byCase(
    store.db.all<{ caseId: number; note: string | null; json: string | null }>(
      `SELECT * FROM (
         SELECT ${CASE_OF_NOTE} AS caseId, text AS note, NULL AS json FROM notes WHERE scope = ?1
         UNION ALL SELECT caseId, NULL, content FROM caseReports WHERE scope = ?1
         UNION ALL SELECT caseId, NULL, happening FROM caseEvents WHERE happening ->> 'kind' IN ('title', 'outcome', 'state')
       ) WHERE caseId IN (SELECT value FROM json_each(?2))`,
      [scope, JSON.stringify(recent.map(({ id }) => id))],
    ),
  );
  return recent.filter((one) => {
    const { isAboutNamesake } = settingOfCase(traces, one);
    const isIn = (text: string | null, mayQuote = false): boolean =>
      text !== null && traces.clean(text, { isAboutNamesake, mayQuote }) !== text;
    const isInJson = (json: string | null): boolean =>
      json !== null && traces.cleanJson(json, { isAboutNamesake }) !== json;
    const names = (link: CaseLink): boolean =>
      isByThem(traces, link) ||
      traces.owns(link.subject) ||
      isIn(link.name) ||
      [link.read, link.saw, link.changedTo].some(isInJson);
    return (
      isIn(one.title) ||
      isIn(one.outcome) ||
      one.links.some((link) => link.until > since && names(link)) ||
      texts.get(one.id)?.some(({ note, json }) => isIn(note, true) || isInJson(json))
    );
  });
}

export interface FlagText {
  id: string;
  subject: string;
  account: string | null;
  copy: string;
}

/** Deleting their thread would also close the flag on somebody's reply in it. */
export const flagNames = (traces: Traces, { subject, account, copy }: FlagText): boolean =>
  traces.owns(subject) ||
  traces.owns(account) ||
  traces.cleanJson(copy, traces.settingOf([account])) !== copy;

export function findObstacles(store: Store, scope: string, traces: Traces): Obstacles {
  const flags = store.db.all<FlagText>(`SELECT * FROM flags WHERE scope = ? AND ${IS_OPEN}`, [scope]);
  return {
    flags: flags.filter((flag) => flagNames(traces, flag)).length,
    cases: casesNaming(store, scope, traces).map(({ number, reference }) => ({
      id: String(number),
      reference,
    })),
    isClockInDoubt: isClockInDoubt(store),
  };
}

export function refuseIfEvidence(store: Store, scope: string, traces: Traces): void {
  const obstacles = findObstacles(store, scope, traces);
  const [first] = obstacles.cases;
  if (first) {
    const words = phrase('journal.namedByCase', { reference: first.reference, days: EVIDENCE_DAYS });
    throw new Refusal(409, words, { obstacles });
  }
  if (obstacles.flags > 0) throw new Refusal(409, phrase('journal.namedByFlag'), { obstacles });
}
