/** The reports of cases. Their text is read once and never compared again, so nothing here knows that one has gone. */
import type { KeptReport } from '../../../src/dataProvider/journal/caseFile.ts';
import { REPORTS } from '../../../src/dataProvider/journal/reportFields.ts';
import type { Row } from '../../../src/dataProvider/records.ts';
import { day, shape, text } from '../../../src/dataProvider/values.ts';
import type { Store } from '../store/Store.ts';
import { subjectOf } from '../store/subject.ts';
import { indexCase } from '../store/words.ts';

export interface ReportRow {
  id: number;
  caseId: number;
  key: string;
  copies: number;
  content: string | null;
}

const readContent = shape({ title: text, reason: text, location: text, createdAt: day });

/** Field by field, so that nothing else that came with a report is kept. */
const contentOf = (report: Row): string => JSON.stringify(readContent(report, ''));

export function toKeptReport({ key, copies, content }: ReportRow): KeptReport {
  const { createdAt, ...words } = readContent(JSON.parse(content ?? '{}'), '');
  return { key, ...words, day: createdAt, copies };
}

export const findReport = ({ db }: Store, scope: string, key: string): ReportRow | undefined =>
  db.get('SELECT * FROM caseReports WHERE scope = ? AND key = ? AND leftPosition IS NULL', [scope, key]);

export const listReports = ({ db }: Store, caseId: number): ReportRow[] =>
  db.all('SELECT * FROM caseReports WHERE caseId = ? AND leftPosition IS NULL ORDER BY id', [caseId]);

/** From any case that the report is in, or has been. */
export function keptContent({ db }: Store, scope: string, key: string): string | undefined {
  const sql =
    'SELECT content FROM caseReports WHERE scope = ? AND subject = ? AND content IS NOT NULL LIMIT 1';
  return db.get<{ content: string }>(sql, [scope, subjectOf(REPORTS, key)])?.content;
}

export interface Joining {
  key: string;
  copies?: number;
  /** As the server has just read it. */
  report?: Row | undefined;
}

export function addReport(store: Store, scope: string, caseId: number, joining: Joining): KeptReport {
  const { key, copies = 1, report } = joining;
  const content = keptContent(store, scope, key) ?? (report && contentOf(report));
  const row = store.db.get<ReportRow>(
    'INSERT INTO caseReports (caseId, scope, key, subject, copies, content) VALUES (?, ?, ?, ?, ?, ?) RETURNING *',
    [caseId, scope, key, subjectOf(REPORTS, key), copies, content],
  );
  return toKeptReport(row as ReportRow);
}

export function removeReport({ db, clock }: Store, { id }: ReportRow): void {
  db.run('UPDATE caseReports SET leftPosition = ? WHERE id = ?', [clock.now(), id]);
}

export function setCopies({ db, clock }: Store, { id, caseId }: ReportRow, copies: number): void {
  db.run('UPDATE caseReports SET copies = ? WHERE id = ?', [copies, id]);
  db.run('UPDATE cases SET position = ? WHERE id = ?', [clock.next(), caseId]);
}

const LACKS_TEXT = 'scope = ? AND content IS NULL AND leftPosition IS NULL';

/** Reports that joined while the platform was away, or before cases kept their text. */
export const keysToSeek = ({ db }: Store, scope: string): string[] =>
  db.values(`SELECT key FROM caseReports WHERE ${LACKS_TEXT} AND NOT wasSought`, [scope]).flat() as string[];

export function noteSought({ db }: Store, scope: string, keys: string[]): void {
  const sql =
    'UPDATE caseReports SET wasSought = 1 WHERE scope = ? AND key IN (SELECT value FROM json_each(?))';
  db.run(sql, [scope, JSON.stringify(keys)]);
}

/** Gives the cases that lack it the text of any of these reports. */
export function keepReportTexts(store: Store, scope: string, reports: Row[]): void {
  const { db } = store;
  for (const row of db.all<ReportRow>(`SELECT * FROM caseReports WHERE ${LACKS_TEXT}`, [scope])) {
    const report = reports.find(({ id }) => id === row.key);
    if (!report) continue;
    const content = contentOf(report);
    const { title, day: arrived } = toKeptReport({ ...row, content });
    db.run('UPDATE caseReports SET content = ? WHERE id = ?', [content, row.id]);
    db.run(
      `UPDATE cases SET title = iif(title = '', ?, title), arrivedDay = min(arrivedDay, coalesce(?, arrivedDay))
       WHERE id = ?`,
      [title, arrived, row.caseId],
    );
    indexCase(store, row.caseId);
  }
}
