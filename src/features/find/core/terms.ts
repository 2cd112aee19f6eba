import { foldText } from '../../../text/foldText.ts';
import { lettersOf } from './letters.ts';
import { findNumber, findPhones, phoneKey } from './phones.ts';

/** Long enough for a link, which a lead searches for. */
export const MAX_QUERY_LENGTH = 2000;

export type Span = [start: number, end: number];

/** A word, phrase or phone number that a result must hold. */
export interface Term {
  /** The folded words, or a number's digits. Looking for it is the quick test. */
  needle: string;
  isPhone: boolean;
  /** Its bit of `lettersOf` if it is one such letter and may stand anywhere, or else 0. */
  letter: number;
  /** Its next place in folded text. */
  find: (text: string, from: number) => Span | undefined;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const wordTerm = (needle: string): Term => ({
  needle,
  isPhone: false,
  letter: needle.length === 1 ? lettersOf(needle) : 0,
  find(text, from) {
    const at = text.indexOf(needle, from);
    return at < 0 ? undefined : [at, at + needle.length];
  },
});

function phoneTerm(written: string, isWhole = false): Term | undefined {
  const needle = phoneKey(written);
  if (needle === undefined) return undefined;
  return { needle, isPhone: true, letter: 0, find: (text, from) => findNumber(needle, text, from, isWhole) };
}

const toTerm = (written: string): Term => phoneTerm(written) ?? wordTerm(written);

/** A number keeps its spaces. Two years or two prices stay two words. */
function splitWords(text: string): string[] {
  const found = findPhones(text);
  const isOneNumber = found.length === 1 || (found.length === 0 && /^\(?[+0]/.test(text));
  if (isOneNumber && phoneKey(text)) return [text];
  const phones = found.filter((phone) => ` ${text} `.includes(` ${phone} `));
  const rest = phones.reduce((left, phone) => left.replace(phone, ' '), text);
  return [...phones, ...rest.split(' ')];
}

/** Quotes make a phrase, also before the closing one is typed. */
export function parseQuery(query: string): Term[] {
  const written = foldText(query)
    .split('"')
    .flatMap((part, index) => (index % 2 === 1 ? part.trim() : splitWords(part.trim())));
  return [...new Set(written)].filter(Boolean).map(toTerm);
}

/** One number, link or email, which must not be part of a longer one: bit.ly/ab is not bit.ly/abc. */
export function wholeTerm(lead: string): Term {
  const written = foldText(lead);
  const phone = phoneTerm(written, true);
  if (phone) return phone;
  const needle = written.replace(/^(https?:\/\/)?(www\.)?|\/$/g, '');
  const before = '(?<![\\p{L}\\p{N}][._+@-]?)(?:https?://)?(?:www\\.)?';
  const after = '(?![./_@?=&-]?[\\p{L}\\p{N}])';
  const pattern = new RegExp(before + escaped(needle) + after, 'gu');
  function find(text: string, from: number): Span | undefined {
    pattern.lastIndex = from;
    const found = pattern.exec(text);
    return found ? [found.index, pattern.lastIndex] : undefined;
  }
  return { needle, isPhone: false, letter: 0, find };
}

/** Every place of a term in folded text. */
export function placesOf({ find }: Term, text: string): Span[] {
  const spans: Span[] = [];
  // Always further on, since a lead such as "https://" matches no letters at all.
  for (let from = 0, span; (span = find(text, from)); from = Math.max(span[1], from + 1)) spans.push(span);
  return spans;
}
