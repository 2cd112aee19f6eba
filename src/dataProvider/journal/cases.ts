import { ApiError } from '../errors.ts';
import type { Http } from '../http.ts';
import type { Abortable } from '../lists.ts';
import type { Id } from '../path.ts';
import { count, isObject, number, type Json } from '../values.ts';
import { asWholeList, rowsOf, withId, withQuery, type Calls, type Params } from './call.ts';
import type {
  Case,
  CaseChange,
  CaseEvent,
  CaseFile,
  CaseState,
  Category,
  NewLink,
  SentState,
} from './caseFile.ts';
import { readEntry } from './entries.ts';
import { readNote } from './notes.ts';

const LONGEST_PAGE = 1000;
const ONE_CASE = '/case-files/{id}';

export const readState = (sent: unknown): CaseState =>
  sent === 'inProgress' ? 'in progress' : sent === 'closed' ? sent : 'new';

export const sentState = <Other>(state: CaseState | Other): SentState | Other =>
  state === 'in progress' ? 'inProgress' : state;

function readCase(sent: unknown): Case {
  const kept = sent as Case<SentState>;
  return { ...kept, state: readState(kept.state) };
}

function readEvent(event: CaseEvent<SentState>): CaseEvent {
  if (event.kind === 'state') return { ...event, from: readState(event.from), to: readState(event.to) };
  return event.kind === 'carriedOver' ? { ...event, state: readState(event.state) } : event;
}

function readFile(reply: Json): { data: CaseFile } {
  if (!isObject(reply.data)) throw new ApiError('unreadable');
  const file = reply.data as unknown as CaseFile<SentState>;
  return {
    data: {
      ...file,
      state: readState(file.state),
      events: file.events.map(readEvent),
      notes: file.notes.map((note) => readNote(note, '')),
      actions: file.actions.map((entry) => readEntry(entry, '')),
    },
  };
}

/** A long thread or an embedded picture would take the request past the journal's limit. */
function sentLink({ saw, ...link }: NewLink): object {
  const isBulky = (value: unknown): boolean =>
    Array.isArray(value) || (typeof value === 'string' && value.startsWith('data:image/'));
  const fields = Object.entries(saw ?? {}).filter(([, value]) => !isBulky(value));
  return { ...link, saw: saw && Object.fromEntries(fields) };
}

function sentChange(data: Json = {}): Json {
  const { state, link } = data as CaseChange;
  return { ...data, state: sentState(state), link: link && sentLink(link) };
}

/**
 * Filters: `search`, `state` (also `open`), `owner`, `category`, `isUrgent`, `isOverdue`, `needsOwner`, `report`,
 * `person`, `flag`, `resource` with `recordId`, and `dueDay` and `arrivedDay` with `_gte` or `_lte`.
 */
export function cases(http: Http): Calls {
  async function getList({
    filter: { search, state, ...filter } = {},
    pagination: { page, perPage } = { page: 1, perPage: 25 },
    sort,
    signal,
  }: Params): Promise<{ data: Case[]; total: number; meta: { totalPages: number; position?: number } }> {
    const query = {
      ...Object.fromEntries(
        Object.entries(filter).map(([key, value]) => [key, typeof value === 'boolean' ? `${value}` : value]),
      ),
      q: search,
      state: sentState(state),
      // React-admin sorts by id when nobody has chosen an order.
      ...(sort?.field && sort.field !== 'id' && { sort: sort.field, order: sort.order }),
      page,
      limit: perPage,
    };
    const reply = await http.read(withQuery('/case-files', query), { signal });
    const total = count(reply.total);
    const position = number(reply.journalPosition) ?? undefined;
    return {
      data: rowsOf(reply, readCase),
      total,
      meta: { totalPages: Math.max(1, Math.ceil(total / perPage)), position },
    };
  }

  return {
    getList,
    async getAll({ onProgress, ...params }) {
      const found = new Map<string, Case>();
      for (let page = 1; ; page++) {
        const { data, total } = await getList({ ...params, pagination: { page, perPage: LONGEST_PAGE } });
        for (const kept of data) found.set(kept.id, kept);
        onProgress?.({ read: found.size, total });
        if (page * LONGEST_PAGE >= total) return { data: [...found.values()] };
      }
    },
    getOne: async ({ id, signal }) => readFile(await http.read(withId(ONE_CASE, id), { signal })),
    create: async ({ data }) => readFile(await http.send('POST', '/case-files', { body: sentChange(data) })),
    update: async ({ id, data }) =>
      readFile(await http.send('PUT', withId(ONE_CASE, id), { body: sentChange(data) })),
    /** Only the owner, for all of them or none. */
    async updateMany({ ids = [], data }) {
      await http.send('PUT', '/case-files', { body: { ids: ids.map(String), owner: data?.owner } });
      return { data: ids };
    },
  };
}

export interface CaseCalls {
  /** Has the server compare the case's copies with the platform, which it does at most once a minute. */
  checkEvidence(params: { id: Id } & Abortable): Promise<{ data: CaseFile }>;
  /** The file to print or export, with its evidence checked and this in its timeline. */
  takeCaseFile(params: { id: Id; kind: 'printed' | 'exported' }): Promise<{ data: CaseFile }>;
  /** Puts the export of a list of cases in the timeline of each. */
  traceCaseExport(params: { ids: Id[] }): Promise<{ data: Id[] }>;
}

export const caseCalls = (http: Http): CaseCalls => ({
  checkEvidence: async ({ id, signal }) =>
    readFile(await http.send('POST', withId(`${ONE_CASE}/check`, id), { body: {}, signal })),
  takeCaseFile: async ({ id, kind }) =>
    readFile(await http.send('POST', withId(`${ONE_CASE}/take`, id), { body: { kind } })),
  async traceCaseExport({ ids }) {
    for (let from = 0; from < ids.length; from += LONGEST_PAGE) {
      const body = { ids: ids.slice(from, from + LONGEST_PAGE).map(String) };
      await http.send('POST', '/case-exports', { body });
    }
    return { data: ids };
  },
});

/** `create` and `update` take `{ name, days }`. A deleted category stays on the cases that have it. */
export function caseCategories(http: Http): Calls {
  const write = async (method: 'POST' | 'PUT' | 'DELETE', path: string, body?: Json) => ({
    data: (await http.send(method, path, { body })).data,
  });
  return {
    getList: async ({ signal }) =>
      asWholeList(rowsOf(await http.read('/case-categories', { signal }), (sent) => sent as Category)),
    create: ({ data }) => write('POST', '/case-categories', data),
    update: ({ id, data }) => write('PUT', withId('/case-categories/{id}', id), data),
    delete: ({ id }) => write('DELETE', withId('/case-categories/{id}', id)),
  };
}
