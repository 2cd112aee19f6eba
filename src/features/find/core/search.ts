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

// Plain loops that allocate nothing, because these run for every post and reply at each key.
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

function matchAll(entries: readonly Entry[], terms: Term[], isLead: boolean): Entry[] {
  const results: Entry[] = [];
  for (let at = 0; at < entries.length; at++) {
    const result = match(entries[at]!, terms, isLead);
    if (result) results.push(result);
  }
  return results;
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
      const results = answers.get(entries) ?? matchAll(entries, rarestFirst, isLead);
      answers.set(entries, results);
      return results;
    },
  };
}

export const wordSearch = (query: string): Search => toSearch(parseQuery(query), false);

/** A lead counts only in what members wrote: not in a byline, an account or a report. */
export const leadSearch = (lead: string): Search => toSearch([wholeTerm(lead)], true);
