import { isPost, type Entry } from './entry.ts';
import { isAuthored } from './listKinds.ts';
import { NO_MATCHES, type Matches } from './matches.ts';
import { sift } from './sieve.ts';
import { parseQuery, wholeTerm, type Term } from './terms.ts';

export interface Search {
  terms: Term[];
  /** Takes one list's records, and looks in their replies too. */
  in: (entries: readonly Entry[]) => Matches;
}

function holds(entry: Entry, { needle, isPhone, letter, find }: Term, isLead: boolean): boolean {
  if (letter !== 0) return (entry.letters & letter) !== 0;
  if (!(isPhone ? entry.digits : entry.words).includes(needle)) return false;
  if (!isPhone && !isLead) return true;
  const span = find(entry.words, 0);
  return span !== undefined && (!isLead || span[0] < entry.textLength);
}

// Plain loops that allocate nothing, because these run for thousands of posts and replies at each key.
function isInReplies({ replies }: Entry, term: Term, isLead: boolean): boolean {
  for (let at = 0; at < replies.length; at++) if (holds(replies[at]!, term, isLead)) return true;
  return false;
}

/** The record if it holds every term itself, or else the reply that does most to complete them. */
function match(entry: Entry, terms: Term[], isLead: boolean): Entry | undefined {
  let needsReply = false;
  for (let at = 0; at < terms.length; at++) {
    if (holds(entry, terms[at]!, isLead)) continue;
    if (!isInReplies(entry, terms[at]!, isLead)) return undefined;
    needsReply = true;
  }
  return needsReply ? bestReply(entry, terms, isLead) : entry;
}

function bestReply(entry: Entry, terms: Term[], isLead: boolean): Entry | undefined {
  const missing = terms.filter((term) => !holds(entry, term, isLead));
  const held = entry.replies.map((reply) => missing.filter((term) => holds(reply, term, isLead)).length);
  return entry.replies[held.indexOf(held.reduce((most, count) => Math.max(most, count)))];
}

/** Counts as it goes, since a second look at 20,000 entries takes as long as the first. */
function matchAll(entries: readonly Entry[], terms: Term[], isLead: boolean): Matches {
  const matches: Matches = { records: [], replies: [], posts: 0 };
  for (let at = 0; at < entries.length; at++) {
    const result = match(entries[at]!, terms, isLead);
    if (!result) continue;
    (result.reply ? matches.replies : matches.records).push(result);
    if (isPost(result)) matches.posts++;
  }
  return matches;
}

function toSearch(terms: Term[], isLead: boolean): Search {
  // While lists arrive, only the one that has grown is searched again.
  const answers = new WeakMap<readonly Entry[], Matches>();
  // The longest is likely the rarest, and ends most comparisons.
  const rarestFirst = terms.toSorted((one, other) => other.needle.length - one.needle.length);
  const needles = terms.map(({ needle }) => needle);
  return {
    terms,
    in(entries) {
      const [first] = entries;
      if (!first || terms.length === 0 || (isLead && !isAuthored(first.declaration))) return NO_MATCHES;
      const matches = answers.get(entries) ?? matchAll(sift(entries, needles), rarestFirst, isLead);
      answers.set(entries, matches);
      return matches;
    },
  };
}

export const wordSearch = (query: string): Search => toSearch(parseQuery(query), false);

/** A lead counts only in what members wrote: not in a byline, an account or a report. */
export const leadSearch = (lead: string): Search => toSearch([wholeTerm(lead)], true);
