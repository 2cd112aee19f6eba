import type { Entry } from './entry.ts';
import { isAuthored } from './lists.ts';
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

/** The record if it holds every term itself, or else the reply that does most to complete them. */
function match(entry: Entry, terms: Term[], isLead: boolean): Entry | undefined {
  const isInThread = (term: Term): boolean =>
    holds(entry, term, isLead) || entry.replies.some((reply) => holds(reply, term, isLead));
  if (!terms.every(isInThread)) return undefined;
  if (entry.replies.length === 0) return entry;

  const missing = terms.filter((term) => !holds(entry, term, isLead));
  if (missing.length === 0) return entry;
  const held = entry.replies.map((reply) => missing.filter((term) => holds(reply, term, isLead)).length);
  return entry.replies[held.indexOf(held.reduce((most, count) => Math.max(most, count)))];
}

function toSearch(terms: Term[], isLead: boolean): Search {
  // While lists arrive, only the one that has grown is searched again.
  const answers = new WeakMap<readonly Entry[], Entry[]>();
  return {
    terms,
    in(entries) {
      const [first] = entries;
      if (!first || terms.length === 0 || (isLead && !isAuthored(first.declaration))) return [];
      const results =
        answers.get(entries) ??
        entries.map((entry) => match(entry, terms, isLead)).filter((result) => result !== undefined);
      answers.set(entries, results);
      return results;
    },
  };
}

export const wordSearch = (query: string): Search => toSearch(parseQuery(query), false);

/** A lead counts only in what members wrote: not in a byline, an account or a report. */
export const leadSearch = (lead: string): Search => toSearch([wholeTerm(lead)], true);
