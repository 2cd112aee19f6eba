import { leadTerm, parseQuery, watchTerm, type Term } from '../../../text/terms.ts';
import { newestFirst, type Entry } from './entry.ts';
import { isAuthored } from './listKinds.ts';

export interface Search {
  terms: Term[];
  /** Takes one list's records, and gives those that match and each reply that does, newest first. */
  in: (records: readonly Entry[]) => readonly Entry[];
}

type Holds = (entry: Entry, term: Term) => boolean;

/** A reply matches if it holds every term, or every one that its thread lacks. */
function matchesIn(record: Entry, terms: Term[], holds: Holds): Entry[] {
  const lacking = terms.filter((term) => !holds(record, term));
  const needed = lacking.length > 0 ? lacking : terms;
  const held = record.replies.map((reply) => needed.filter((term) => holds(reply, term)));
  const replies = record.replies.filter((_, at) => held[at]?.length === needed.length);
  if (lacking.length === 0) return [record, ...replies];
  if (replies.length > 0) return replies;
  // The words may be spread over several replies.
  const isSpread = new Set(held.flat()).size === needed.length;
  return isSpread ? record.replies.filter((_, at) => held[at]?.length) : [];
}

function toSearch(terms: Term[], holds: Holds, isSearched: (record: Entry) => boolean): Search {
  // While lists arrive, only the one that has grown is searched again.
  const answers = new WeakMap<readonly Entry[], Entry[]>();
  return {
    terms,
    in(records) {
      if (!records[0] || terms.length === 0 || !isSearched(records[0])) return [];
      const matches =
        answers.get(records) ??
        records.flatMap((record) => matchesIn(record, terms, holds)).sort(newestFirst);
      answers.set(records, matches);
      return matches;
    },
  };
}

export const wordSearch = (query: string): Search =>
  toSearch(
    parseQuery(query),
    ({ words }, { isIn }) => isIn(words),
    () => true,
  );

/** A lead counts only in what members wrote: not in a byline, an account or a report. */
export const leadSearch = (lead: string): Search =>
  toSearch(
    [leadTerm(lead)],
    ({ words, textLength }, { isIn }) => isIn(words.slice(0, textLength)),
    ({ declaration }) => isAuthored(declaration),
  );

/** What the watch would flag for an entry. It takes each of a post's texts alone. */
export const watchSearch = (entry: string): Search =>
  toSearch(
    [watchTerm(entry)],
    ({ words, textLength }, { isIn }) => words.slice(0, textLength).split('\n').some(isIn),
    ({ declaration }) => isAuthored(declaration),
  );

/** How many threads are among the results for their replies alone. */
export function countThreadsByReply(results: readonly Entry[]): number {
  const records = new Set(results.flatMap(({ row, reply }) => (reply ? [] : [row])));
  return new Set(results.flatMap(({ row }) => (records.has(row) ? [] : [row]))).size;
}
