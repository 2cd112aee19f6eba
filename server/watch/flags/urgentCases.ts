/** Where flags and urgent reports meet cases. */
import type { Json } from '../../../src/dataProvider/values.ts';
import { changeCase } from '../../journal/cases/changing.ts';
import type { Store } from '../../journal/store/Store.ts';
import { matchersOf } from './watchlist.ts';

const THE_WATCH = { id: 'watch', name: 'The watch', email: '' };

/** Marks each open case that has an urgent report, unless an admin has unmarked it since that report joined. */
export function markUrgentCases(store: Store, scope: string): void {
  const { isUrgentReport } = matchersOf(store, scope);
  const reports = store.db.all<{ caseId: number; content: string }>(
    `SELECT caseId, content FROM caseReports JOIN cases ON cases.id = caseId
     WHERE cases.scope = ? AND state <> 'closed' AND NOT isUrgent AND leftPosition IS NULL AND content IS NOT NULL
       AND 'isUrgent' IS NOT (
         SELECT happening ->> 'kind' FROM caseEvents
         WHERE caseEvents.caseId = cases.id AND happening ->> 'kind' IN ('isUrgent', 'joined') ORDER BY id DESC LIMIT 1
       )`,
    [scope],
  );
  const urgent = reports.filter(({ content }) => isUrgentReport(JSON.parse(content) as Json));
  for (const { caseId } of urgent) changeCase(store, { scope, admin: THE_WATCH }, caseId, { isUrgent: true });
}

export function hasCase({ db }: Store, scope: string, flagId: string): boolean {
  const sql = 'SELECT 1 FROM caseLinks JOIN cases ON cases.id = caseId WHERE scope = ? AND flag = ? LIMIT 1';
  return db.get(sql, [scope, flagId]) !== undefined;
}
