import { createDataProvider } from '../../src/providers.ts';
import { Writer } from '../../src/views/writes/Writer.ts';
import { createFakeApi } from '../support/fakeApi.ts';

/** As much of a declaration as a write reads. The real ones would bring React and MUI along. */
const declare = (name, approve, labels) => ({
  name,
  can: { approve },
  noun: { one: 'row', many: 'rows' },
  nameOf: (row) => row.lastName ?? row.title,
  texts: { statusFailed: 'Failed to update status', deleteFailed: 'Failed to delete' },
  fields: Object.entries(labels).map(([source, label]) => ({ source, label, text: (row) => row[source] })),
});

export const STUDENTS = declare('students', true, { email: 'Email', status: 'Status' });
export const EVENTS = declare('events', true, { title: 'Title', status: 'Status' });
export const FORUMS = declare('forums', false, { title: 'Title', replies: 'Replies', createdBy: 'Author' });
export const NUMBERS = declare('security-numbers', false, { title: 'Title', number: 'Phone Number' });

export function writerOn(api, options = {}) {
  const provider = createDataProvider({ fetch: api.fetch, retryDelaysMs: [], ...options });
  const written = [];
  const onWritten = (batch) => written.push(...batch);
  const writer = new Writer({ api: provider, hasJournal: provider.hasJournal, onWritten });
  /** One write for each row of a list, as an admin who looks now sees them. */
  const writesOn = async (declaration, action) =>
    (await provider.getAll(declaration.name)).data.map((row) => ({ declaration, row, action }));
  return { provider, writer, written, writesOn };
}

export function setUp(rows, options = {}) {
  const api = createFakeApi({ rows, ...options });
  const sent = () => api.writes().map(({ path }) => path.split('/').at(-1));
  return { api, sent, ...writerOn(api) };
}
