import { isPost, joined, newestFirst, newestOf, type Entry } from './entry.ts';

/** What a search found in one list: one result for each record that matches. */
export interface Matches {
  /** Newest first. */
  records: Entry[];
  /** For each thread that matches only in a reply, that reply. */
  replies: Entry[];
  /** How many of the records are posts. */
  posts: number;
}

export interface Counts {
  total: number;
  posts: number;
  /** Threads that match only in a reply. */
  inReplies: number;
}

export const NO_MATCHES: Matches = { records: [], replies: [], posts: 0 };

export const countOf = ({ records, replies }: Matches): number => records.length + replies.length;

export const resultsOf = ({ records, replies }: Matches): Entry[] => records.concat(replies);

export function narrowed(matches: Matches, isKept: (entry: Entry) => boolean): Matches {
  const records = matches.records.filter(isKept);
  return { records, replies: matches.replies.filter(isKept), posts: records.filter(isPost).length };
}

export function countsOf(lists: Matches[]): Counts {
  const sum = (countIn: (matches: Matches) => number): number =>
    lists.reduce((total, matches) => total + countIn(matches), 0);
  return {
    total: sum(countOf),
    posts: sum(({ posts }) => posts),
    inReplies: sum(({ replies }) => replies.length),
  };
}

/** Every result, newest first. */
export const inOrder = (lists: Matches[]): Entry[] => joined(lists.map(resultsOf)).sort(newestFirst);

/** The start of `inOrder`, without a look at the rest. */
export const firstOf = (lists: Matches[], count: number): Entry[] =>
  newestOf(
    lists.flatMap(({ records, replies }) => [records.slice(0, count), replies]),
    count,
  );
