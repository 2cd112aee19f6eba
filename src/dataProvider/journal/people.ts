/** A person's data: what the journal has of them, and erasing it. */
import { authorFieldOf, endpointOf, type ResourceName } from '../endpoints.ts';
import type { Http } from '../http.ts';
import type { Json } from '../values.ts';
import { rowsOf, withId, withQuery, type Calls } from './call.ts';
import type { Colleague } from './entries.ts';

/** For so long a case protects those whom it named, and a removed post's copy outlasts an erasure. */
export const EVIDENCE_DAYS = 180;

export interface RecordName {
  resource: ResourceName;
  id: string;
}

export interface Obstacles {
  flags: number;
  cases: { id: string; reference: string }[];
  /** The server's clock has jumped, so cases of any age count for now. */
  isClockInDoubt: boolean;
}

/** A copy of something that an admin removed, which is theirs or has something of theirs in it. */
export interface HeldCopy {
  entryId: string;
  resource: string;
  name: string;
  until: string;
}

/** What the platform has no call to delete. For replies, the record is their thread. */
export interface Unreached extends RecordName {
  kind: 'replies' | 'event' | 'account';
  /** Empty in a receipt that is read later, as it is not stored. */
  name: string;
  count: number;
}

export interface Remainder {
  held: HeldCopy[];
  unreached: Unreached[];
}

export interface ErasurePlan extends Remainder {
  /** What has to be typed. */
  name: string;
  obstacles: Obstacles;
  /** Their posts, and then their account. */
  deletes: (RecordName & { name: string; status: string })[];
}

export interface Receipt extends Remainder {
  at: string;
  admin: Colleague;
  posts: number;
  accounts: number;
}

export interface Erasure {
  /** Its number on its campus. */
  id: string;
  /** An account's id or, until it is finished, an email. */
  person: string;
  /** Empty once it is finished. */
  name: string;
  startedAt: string;
  receipt: Receipt | null;
}

export type BegunErasure = Erasure & Pick<ErasurePlan, 'deletes'>;

export interface ErasureRequest {
  /** An account's id or an email. */
  person: string;
  /** The threads that they replied in, of those whose replies take a call of their own. */
  threads?: RecordName[];
}

/** Of nobody's words but theirs and, in `reason` and `notes`, the admins'. */
export interface KeptOfPerson {
  decisions: Json[];
  removed: Json[];
  notes?: Json[];
}

export interface PeopleCalls {
  getKeptOfPerson(params: {
    id: string;
    email: string;
    posts: RecordName[];
    withNotes: boolean;
  }): Promise<{ data: KeptOfPerson }>;
  /** Changes nothing. */
  planErasure(params: ErasureRequest): Promise<{ data: ErasurePlan }>;
  /** Or takes up the one that is unfinished. Its deletes are then the caller's to make, as a job named by `erasureJobId`. */
  beginErasure(params: ErasureRequest & { typedName: string }): Promise<{ data: BegunErasure }>;
  finishErasure(params: { id: string }): Promise<{ data: Erasure }>;
}

/** A job with such an id is an erasure's: the journal guards its deletes, and keeps nothing of what they remove. */
export const erasureJobId = (erasure: string, run: string): string => `erasure-${erasure}-${run}`;

export const erasureOfJob = (jobId = ''): string | undefined => /^erasure-(\d+)-/.exec(jobId)?.[1];

const asTyped = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

export const isTypedAs = (typed: string, name: string): boolean => asTyped(typed) === asTyped(name);

/** A record without its author, who is known, and without its lists, which hold other people and their words. */
export function ownPartOf(resource: ResourceName, row: Json): Json {
  const endpoint = endpointOf(resource);
  const isOwn = (field: string): boolean =>
    field !== authorFieldOf(endpoint) && field !== 'replies' && !Array.isArray(row[field]);
  return Object.fromEntries(
    ['id', ...Object.keys(endpoint.fields).filter(isOwn)].map((field) => [field, row[field]]),
  );
}

/** The server reads every list before it answers, which takes as long as a large write. */
async function post<Data>(http: Http, path: string, body: object): Promise<{ data: Data }> {
  return { data: (await http.send('POST', path, { body: { ...body }, isLarge: true })).data as Data };
}

export const peopleCalls = (http: Http): PeopleCalls => ({
  getKeptOfPerson: (params) => post(http, '/person-data', params),
  planErasure: (params) => post(http, '/erasure-plans', params),
  beginErasure: (params) => post(http, '/erasures', params),
  finishErasure: ({ id }) => post(http, withId('/erasures/{id}/finish', id), {}),
});

/** Those that are unfinished or, with the filter `person`, all of that person's. */
export const erasures = (http: Http): Calls => ({
  async getList({ filter = {}, signal }) {
    const data = rowsOf(
      await http.read(withQuery('/erasures', filter), { signal }),
      (sent) => sent as Erasure,
    );
    return { data, total: data.length };
  },
});
