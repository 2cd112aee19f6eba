import { z } from 'zod';
import { REPORTS } from '../../../src/dataProvider/journal/reportFields.ts';
import { startCaseForNote } from '../cases/byReport.ts';
import { caseOf } from '../cases/listing.ts';
import { findReport } from '../cases/reports.ts';
import * as input from '../input.ts';
import { addNote, CASES, listNotes, searchNotes, withdrawNote } from '../store/notes.ts';
import type { Handler } from './call.ts';

const search = input.paging.extend({ q: input.search.optional() });
const ofRecord = z.object({ resource: input.identifier, recordId: input.identifiers });
const newNote = z.object({
  resource: input.identifier,
  recordId: input.identifier,
  text: input.noteText,
  key: input.clientKey.optional(),
});

export const getNotes: Handler = ({ store, caller, query }) => {
  const { q, ...paging } = search.parse(query);
  if (q !== undefined) return searchNotes(store, caller.scope, { q, ...paging });
  const { resource, recordId } = ofRecord.parse(query);
  return { data: listNotes(store, caller.scope, resource, recordId) };
};

export const postNote: Handler = async ({ store, commits, caller, body, originals }) => {
  const note = newNote.parse(body);
  const { resource, recordId: key } = note;
  // Or it would turn up on whichever case gets that number.
  if (resource === CASES) caseOf(store, caller.scope, key);
  const lacksCase =
    resource === REPORTS && caller.role === 'collegeAdmin' && !findReport(store, caller.scope, key);
  const reports = lacksCase ? await originals().reports([key]) : undefined;
  return commits.commit(() => {
    if (lacksCase) startCaseForNote(store, caller, { key, report: reports?.[0] });
    return { data: addNote(store, caller, note) };
  });
};

export const putNoteWithdrawn: Handler = ({ store, commits, caller, id }) =>
  commits.commit(() => ({ data: withdrawNote(store, caller, Number(id)) }));
