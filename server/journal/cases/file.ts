import type { CaseFile, SentState } from '../../../src/dataProvider/journal/caseFile.ts';
import { entriesAbout, type Entry } from '../store/entries.ts';
import { CASES, listNotes, type Note } from '../store/notes.ts';
import type { Store } from '../store/Store.ts';
import { listLinks, toEvidence } from './evidence.ts';
import { caseReader, findCase } from './listing.ts';
import { listReports, toKeptReport } from './reports.ts';
import { listEvents, listOpenings } from './timeline.ts';

type SentFile = Omit<CaseFile<SentState>, 'notes' | 'actions'> & { notes: Note[]; actions: Entry[] };

/** All that there is on a case, with nothing paged or cut. */
export function readCaseFile(store: Store, caseId: number): SentFile {
  const row = findCase(store, caseId);
  const { scope } = row;
  const links = listLinks(store, caseId);
  const subjects = links.flatMap(({ unlinkedAt, subject, person }) =>
    unlinkedAt ? [] : [subject, person ?? subject],
  );
  return {
    ...caseReader(store, scope)(row),
    reports: listReports(store, caseId).map(toKeptReport),
    events: listEvents(store, caseId),
    notes: listNotes(store, scope, CASES, [String(row.number)]),
    openings: listOpenings(store, caseId),
    evidence: links.map((link, index) => toEvidence(store, scope, link, index)),
    actions: entriesAbout(store, scope, subjects),
    position: store.clock.now(),
  };
}
