import type { Http } from '../http.ts';
import { count, list, shape, text } from '../values.ts';
import { colleague, readEntry, type Colleague, type Entry } from './entries.ts';

/** What colleagues have done since the last poll. */
export interface Changes {
  /** Every resource that has changed, the journal's own among them. */
  resources: string[];
  /** Oldest first. After a large job these are only the latest. */
  entries: Entry[];
  /** Where the journal stood after them. */
  position: number;
}

/** How the queue's items are shared out. An item's key is `<resource>/<id>`. */
export interface Deal {
  /** Who else is in the queue. */
  colleagues: Colleague[];
  /** Held for this tab. */
  mine: string[];
  /** Held for other tabs, and by whom. */
  theirs: Map<string, Colleague>;
}

export interface NewsParams {
  tab: string;
  since: number | undefined;
  /** While in the queue: the keys of the items in the order wanted, and how many of them to hold. */
  queue?: { wanted: string[]; take: number } | undefined;
  keepalive?: boolean;
}

export interface News {
  position: number;
  changes: Changes;
  deal: Deal;
}

const MOST_WANTED = 200;

const item = shape({ resource: text, id: text, admin: colleague });
const readReply = shape({
  position: count,
  changes: list(readEntry),
  changed: list(text),
  dealt: list(item),
  held: list(item),
  present: list(colleague),
});

const keyOf = ({ resource, id }: { resource: string; id: string }): string => `${resource}/${id}`;

function toItem(key: string): { resource: string; id: string } {
  const slash = key.indexOf('/');
  return { resource: key.slice(0, slash), id: key.slice(slash + 1) };
}

export async function getNews(
  http: Http,
  { tab, since, queue, keepalive }: NewsParams,
): Promise<{ data: News }> {
  const seat = queue && {
    name: 'review',
    items: queue.wanted.slice(0, MOST_WANTED).map(toItem),
    take: queue.take,
  };
  const reply = await http.send('POST', '/live', { body: { tab, since, queue: seat }, keepalive });
  const { position, changes, changed, dealt, held, present } = readReply(reply, '');
  return {
    data: {
      position,
      changes: {
        resources: changed.includes('cases') ? [...changed, 'report-cases'] : changed,
        entries: changes,
        position,
      },
      deal: {
        colleagues: present,
        mine: dealt.map(keyOf),
        theirs: new Map(held.map((other) => [keyOf(other), other.admin])),
      },
    },
  };
}
