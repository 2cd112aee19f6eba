import { z } from 'zod';
import * as input from '../input.ts';
import { addNote, listNotes } from '../store/notes.ts';
import type { Handler } from './call.ts';

const notesQuery = z.object({ resource: input.identifier, recordId: input.identifiers });
const newNote = z.object({
  resource: input.identifier,
  recordId: input.identifier,
  text: input.noteText,
  key: input.clientKey.optional(),
});

export const getNotes: Handler = ({ store, caller, query }) => {
  const { resource, recordId } = notesQuery.parse(query);
  return { data: listNotes(store, caller.scope, resource, recordId) };
};

export const postNote: Handler = ({ store, commits, caller, body }) => {
  const note = newNote.parse(body);
  return commits.commit(() => ({ data: addNote(store, caller, note) }));
};
