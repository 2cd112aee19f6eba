import { z } from 'zod';
import { caseOf } from '../cases/listing.ts';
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

export const postNote: Handler = ({ store, commits, caller, body }) => {
  const note = newNote.parse(body);
  // Or it would turn up on whichever case gets that number.
  if (note.resource === CASES) caseOf(store, caller.scope, note.recordId);
  return commits.commit(() => ({ data: addNote(store, caller, note) }));
};

export const putNoteWithdrawn: Handler = ({ store, commits, caller, id }) =>
  commits.commit(() => ({ data: withdrawNote(store, caller, Number(id)) }));
