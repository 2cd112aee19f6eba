/** What of a row can be flagged, and what is kept of it. Nothing here reads a clock or a database. */
import { hash } from 'node:crypto';
import { authorFieldOf, endpointOf, textFieldsOf } from '../../../src/dataProvider/endpoints.ts';
import type { FlagCopy, MarkedText } from '../../../src/dataProvider/journal/flags.ts';
import { person, type Person, type Reply, type Row } from '../../../src/dataProvider/records.ts';
import { picture, text } from '../../../src/dataProvider/values.ts';
import type { Match, Watchlist } from '../../../src/text/Watchlist.ts';

export const printOf = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 24);

/** Undefined while they have not been read. */
export const repliesOf = ({ replies = [] }: Row): Reply[] | undefined =>
  (replies as Reply[] | null) ?? undefined;

/** The row itself, and each of its replies. */
export const partsOf = (row: Row): FlagCopy[] =>
  [null, ...(repliesOf(row) ?? [])].map((reply) => ({ post: row, reply }));

/** Leaves out pictures, and the lists of a row, which are other people's. */
export function copyOf(resource: string, { post, reply }: FlagCopy): FlagCopy {
  const { fields, searchBy } = endpointOf(resource);
  const isKept = (source: string): boolean =>
    reply
      ? source === searchBy
      : fields[source] !== picture && source !== 'replies' && !Array.isArray(post[source]);
  const kept = Object.keys(fields)
    .filter(isKept)
    .map((source) => [source, post[source]] as const);
  return { post: { id: post.id, ...Object.fromEntries(kept) }, reply };
}

/** A reply has no id, and its place shifts. So one that is edited is another reply. */
export const flagIdOf = (resource: string, { post, reply }: FlagCopy): string =>
  printOf([resource, post.id, reply && [reply.createdAt, reply.createdBy.id, reply.replyText]]);

export function textsOf(resource: string, { post, reply }: FlagCopy): Omit<MarkedText, 'marks'>[] {
  if (reply) return [{ source: 'replyText', text: reply.replyText }];
  return textFieldsOf(endpointOf(resource))
    .map((source) => ({ source, text: text(post[source]) }))
    .filter(({ text }) => text !== '');
}

export const authorOf = (resource: string, { post, reply }: FlagCopy): Person =>
  reply?.createdBy ?? person(post[authorFieldOf(endpointOf(resource)) ?? ''], '');

/** In order, with those that overlap joined. */
function marksOf(matches: Match<unknown>[]): MarkedText['marks'] {
  const marks: MarkedText['marks'] = [];
  for (const [start, end] of matches.map(({ span }) => span).sort(([one], [other]) => one - other)) {
    const last = marks.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else marks.push([start, end]);
  }
  return marks;
}

export function match<Entry extends { text: string }>(
  watchlist: Watchlist<Entry>,
  resource: string,
  part: FlagCopy,
): { texts: MarkedText[]; entries: Entry[] } {
  const entries = new Set<Entry>();
  const texts = textsOf(resource, part).map((written) => {
    const matches = watchlist.matchesIn(written.text);
    for (const { entry } of matches) entries.add(entry);
    return { ...written, marks: marksOf(matches) };
  });
  return { texts, entries: [...entries] };
}
