import type { Entry } from './entry.ts';
import { isAuthored } from './listKinds.ts';
import { parseQuery, wholeTerm, type Term } from './terms.ts';

export interface Search {
  terms: Term[];
  /** One result for each record of a list that matches, in the list's order. */
  in: (entries: readonly Entry[]) => Entry[];
}

function holds(entry: Entry, { needle, isPhone, pattern }: Term, isLead: boolean): boolean {
  if (!(isPhone ? entry.digits : entry.words).includes(needle)) return false;
  if (!isPhone && !isLead) return true;
  const at = entry.words.search(pattern);
  return at >= 0 && (!isLead || at < entry.textLength);
}

// Plain loops, because this runs for every post and reply at each key.
function isInThread(entry: Entry, term: Term, isLead: boolean): boolean {
  if (holds(entry, term, isLead)) return true;
  for (const reply of entry.replies) if (holds(reply, term, isLead)) return true;
  return false;
}

/** The record if it holds every term itself, or else the reply that does most to complete them. */
function match(entry: Entry, terms: Term[], isLead: boolean): Entry | undefined {
  for (const term of terms) if (!isInThread(entry, term, isLead)) return undefined;
  return entry.replies.length === 0 ? entry : bestOfThread(entry, terms, isLead);
}

function bestOfThread(entry: Entry, terms: Term[], isLead: boolean): Entry | undefined {
  const missing = terms.filter((term) => !holds(entry, term, isLead));
  if (missing.length === 0) return entry;
  const held = entry.replies.map((reply) => missing.filter((term) => holds(reply, term, isLead)).length);
  return entry.replies[held.indexOf(held.reduce((most, count) => Math.max(most, count)))];
}

function toSearch(terms: Term[], isLead: boolean): Search {
  // While lists arrive, only the one that has grown is searched again.
  const answers = new WeakMap<readonly Entry[], Entry[]>();
  // The longest is likely the rarest, and ends most comparisons.
  const rarestFirst = terms.toSorted((one, other) => other.needle.length - one.needle.length);
  return {
    terms,
    in(entries) {
      const [first] = entries;
      if (!first || terms.length === 0 || (isLead && !isAuthored(first.declaration))) return [];
      const results =
        answers.get(entries) ??
        entries.map((entry) => match(entry, rarestFirst, isLead)).filter((result) => result !== undefined);
      answers.set(entries, results);
      return results;
    },
  };
}

export const wordSearch = (query: string): Search => toSearch(parseQuery(query), false);

/** A lead counts only in what members wrote: not in a byline, an account or a report. */
export const leadSearch = (lead: string): Search => toSearch([wholeTerm(lead)], true);
