/**
 * Search in notes and cases. They are few beside entries, so each keeps its folded words in a column that is
 * scanned, and erasing its text leaves no index to clean.
 */
import { wordsIn } from '../../../src/text/words.ts';
import type { Store } from './Store.ts';

const spaced = (text: string): string[] => [...new Set(wordsIn(text).map(({ word }) => ` ${word}`))];

export const wordsColumn = (text: string): string => spaced(text).join('');

/** The value for `hasEveryWord`. A search with no word in it finds nothing. */
export function soughtWords(search: string): string {
  const words = spaced(search);
  return JSON.stringify(words.length > 0 ? words : ['?']);
}

/** A condition with one place. It finds words by their beginnings. */
export const hasEveryWord = (column: string): string =>
  `NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(${column}, value))`;

export function indexCase({ db }: Store, id: number): void {
  const [[text] = []] = db.values(
    `SELECT concat_ws(' ', reference, number, title, outcome,
       (SELECT group_concat(concat_ws(' ', content ->> 'title', content ->> 'reason', content ->> 'location'), ' ')
        FROM caseReports WHERE caseId = cases.id AND leftPosition IS NULL),
       (SELECT group_concat(name, ' ') FROM caseLinks WHERE caseId = cases.id AND unlinkedAt IS NULL)
     ) FROM cases WHERE id = ?`,
    [id],
  );
  db.run('UPDATE cases SET words = ? WHERE id = ?', [wordsColumn(text as string), id]);
}

export function fillMissingWords(store: Store): void {
  const { db } = store;
  for (const { id, text } of db.all<{ id: number; text: string }>(
    'SELECT id, text FROM notes WHERE words IS NULL',
  )) {
    db.run('UPDATE notes SET words = ? WHERE id = ?', [wordsColumn(text), id]);
  }
  for (const { id } of db.all<{ id: number }>('SELECT id FROM cases WHERE words IS NULL'))
    indexCase(store, id);
}
