import type { ResourceName } from '../endpoints.ts';
import type { Http } from '../http.ts';
import type { Person, Reply, Row } from '../records.ts';
import { count, object, type Json } from '../values.ts';
import { rowsOf, withId, withQuery, type Calls } from './call.ts';

/** What the watch saw. It has no pictures, and nothing of other people. */
export type FlagCopy = {
  /** For a reply, only the id and title of its thread. */
  post: Row;
  reply: Reply | null;
};

export interface MarkedText {
  /** The field that it is from, or `replyText`. */
  source: string;
  text: string;
  /** In order, and with no overlap. */
  marks: [start: number, end: number][];
}

/** A post, reply or event that matches the watchlist, and that nobody has dealt with. */
export interface Flag {
  id: string;
  resource: ResourceName;
  recordId: string;
  copy: FlagCopy;
  author: Person;
  texts: MarkedText[];
  /** The entries of the watchlist that it matches. */
  entries: { id: string; text: string; isUrgent: boolean }[];
  isUrgent: boolean;
  flaggedAt: string;
  /** Set when the platform no longer has what the copy shows. */
  fate: 'gone' | 'edited' | null;
  /** Changes with its text. */
  version: string;
}

/** "This is fine" is said of one version. It erases the copy, so taking it back means handing that in again. */
export type FlagChange = { isFine: true; version: string } | { isFine: false; copy: FlagCopy };

export interface FlagList {
  data: Flag[];
  total: number;
  meta: { urgent: number };
}

const readFlag = (sent: unknown): Flag => object(sent) as Json & Flag;

/** The open flags, urgent first and then newest. Filter by `person`, an id or an email, for those that someone wrote. */
export const flags = (http: Http): Calls => ({
  async getList({ filter, pagination, signal }): Promise<FlagList> {
    const query = { ...filter, page: pagination?.page, limit: pagination?.perPage };
    const reply = await http.read(withQuery('/flags', query), { signal });
    return {
      data: rowsOf(reply, readFlag),
      total: count(reply.total),
      meta: { urgent: count(reply.urgent) },
    };
  },
  async update({ id, data }) {
    await http.send('PUT', withId('/flags/{id}', id), { body: data });
    return { data: { id } };
  },
});
