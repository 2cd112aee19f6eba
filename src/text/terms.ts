import { foldText, type Span } from './foldText.ts';
import { mentionsInFolded, typedLead, type Lead } from './leads.ts';
import { digitsOf, phonesIn, typedNumber } from './phones.ts';
import { hintFor, patternOf, Watchlist } from './Watchlist.ts';

/** Long enough for a link, which a lead searches for. */
export const MAX_QUERY_LENGTH = 2000;

/** A word, phrase, number or other lead that a text must hold. Each function takes folded text. */
export interface Term {
  /** As it was typed, folded. */
  typed: string;
  isIn: (folded: string) => boolean;
  /** They may overlap, and are in no order. */
  placesIn: (folded: string) => Span[];
}

function literalPlaces(needle: string, folded: string): Span[] {
  const spans: Span[] = [];
  for (let at = 0; (at = folded.indexOf(needle, at)) >= 0; at += needle.length) {
    spans.push([at, at + needle.length]);
  }
  return spans;
}

/** A quick test that every spelling passes, which spares most texts the search for their leads. */
function hintOf({ kind, normal }: Pick<Lead, 'kind' | 'normal'>): (folded: string) => boolean {
  if (kind === 'phone') {
    const spelt = new RegExp(
      Array.from(normal, (digit) => (digit === '0' ? '[0o]' : digit)).join('\\D{0,3}'),
    );
    return (folded) => spelt.test(folded);
  }
  const parts = normal.split(/[./?&@]/);
  return (folded) => parts.every((part) => folded.includes(part));
}

function placesOfLead(
  lead: Pick<Lead, 'kind' | 'normal'>,
  isKey: (key: string) => boolean,
): Term['placesIn'] {
  const mayBeIn = hintOf(lead);
  return (folded) =>
    mayBeIn(folded) ? mentionsInFolded(folded).flatMap(({ key, span }) => (isKey(key) ? [span] : [])) : [];
}

/** Where the number or other lead that was typed is, in any spelling. A number may be typed in part. */
function otherSpellings(typed: string): Term['placesIn'] | undefined {
  const digits = typedNumber(typed);
  if (digits) {
    const isPart = (key: string): boolean => key.startsWith('phone:') && key.includes(digits);
    return placesOfLead({ kind: 'phone', normal: digits }, isPart);
  }
  const lead = typedLead(typed);
  return lead && placesOfLead(lead, (key) => key === lead.key);
}

function toTerm(typed: string): Term {
  const elsewhere = otherSpellings(typed) ?? (() => []);
  return {
    typed,
    isIn: (folded) => folded.includes(typed) || elsewhere(folded).length > 0,
    placesIn: (folded) => [...literalPlaces(typed, folded), ...elsewhere(folded)],
  };
}

/** A number keeps its spaces. Two years or two prices stay two words. */
function splitWords(text: string): string[] {
  const found = phonesIn(text).flatMap(({ span, isCertain }) => (isCertain ? text.slice(...span) : []));
  const isOneNumber =
    typedNumber(text) !== undefined &&
    (found.length === 0 ? /^\(?[+0]/.test(text) : digitsOf(found[0] ?? '') === digitsOf(text));
  if (isOneNumber || (text.includes(' ') && found.length === 0 && typedLead(text))) return [text];
  const phones = found.filter((phone) => ` ${text} `.includes(` ${phone} `));
  const rest = phones.reduce((left, phone) => left.replace(phone, ' '), text);
  return [...phones, ...rest.split(' ')];
}

/** Words match in part. Quotes make a phrase, also before the closing one is typed. */
export function parseQuery(query: string): Term[] {
  const written = foldText(query)
    .split('"')
    .flatMap((part, index) => (index % 2 === 1 ? part.trim() : splitWords(part.trim())));
  return [...new Set(written)].filter(Boolean).map(toTerm);
}

/** One lead, which must not be part of a longer one: bit.ly/ab is not bit.ly/abc. What is no lead is nowhere. */
export function leadTerm(written: string): Term {
  const lead = typedLead(written);
  const placesIn = lead ? placesOfLead(lead, (key) => key === lead.key) : () => [];
  return { typed: foldText(written), isIn: (folded) => placesIn(folded).length > 0, placesIn };
}

/** One entry of the watchlist, matched as the watch does it. */
export function watchTerm(text: string): Term {
  const pattern = patternOf(text);
  const mayBeIn = pattern ? hintFor(pattern) : () => false;
  const watchlist = new Watchlist([{ text }]);
  const placesIn = (folded: string): Span[] =>
    mayBeIn(folded) ? watchlist.matchesInFolded(folded).map(({ span }) => span) : [];
  return { typed: foldText(text), isIn: (folded) => placesIn(folded).length > 0, placesIn };
}
