import type { Span } from './terms.ts';

/** What may stand between two digits of a number. */
const SEPARATORS = ' ().-';
const LONGEST_GAP = 3;
const GAP = `[${SEPARATORS}]{0,${LONGEST_GAP}}`;
/** No country's calling code begins another's, so the first digits give its length. */
const CALLING_CODE = '(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\\d{3})';
const PREFIX = `(?:(?:\\+|\\b00)${CALLING_CODE}${GAP})?(?:\\(?0${GAP})?`;
const LEADING_CODE = new RegExp(`^(?:\\+|00)${CALLING_CODE}`);
const PREFIX_AT_END = new RegExp(`${PREFIX}\\(?$`);
/** More than the longest prefix. To look further back would be slow in a post that repeats its number. */
const PREFIX_ROOM = 16;
const NATIONAL_DIGITS = 10;
const FEWEST_DIGITS = 7;

/** Ten digits are tried first, so that a number does not swallow a price or a second number beside it. */
const NUMBER_IN_TEXT = new RegExp(
  `(?<![\\d+])(?:${[
    `${PREFIX}\\(?[1-9](?:${GAP}\\d){9}`,
    `\\+\\d(?:${GAP}\\d){7,13}`,
    `\\(?0[1-9](?:${GAP}\\d){7,8}`,
    '\\d{11,12}',
  ].join('|')})(?!\\d)`,
  'g',
);
const DATE_OR_HOURS =
  /\b(?:\d\d?[.-]\d\d?[.-]20\d\d|20\d\d-\d\d-\d\d|[012]?\d[.:][0-5]\d ?- ?[012]?\d[.:][0-5]\d)\b/g;

export const digitsOf = (text: string): string => text.replace(/\D+/g, '');

/** The digits that every spelling of a number shares, or undefined for what is not a number. */
export function phoneKey(written: string): string | undefined {
  const dialled = written.replace(/[ ().-]/g, '');
  if (!/^\+?\d{1,15}$/.test(dialled)) return undefined;
  const key = digitsOf(dialled.replace(LEADING_CODE, '')).replace(/^0/, '').slice(-NATIONAL_DIGITS);
  return key.length >= FEWEST_DIGITS ? key : undefined;
}

/** Where the digits of `key` end, if they begin at `start`. */
function endOf(key: string, text: string, start: number): number | undefined {
  let at = start;
  for (const digit of key) {
    const limit = Math.min(at + LONGEST_GAP, text.length);
    while (at < limit && SEPARATORS.includes(text.charAt(at))) at++;
    if (text[at++] !== digit) return undefined;
  }
  return at;
}

/**
 * The next spelling of a number, with its prefix. When `isWhole`, no digit may follow it.
 * A regular expression for each number would take longer to compile than the rest of its search.
 */
export function findNumber(key: string, text: string, from: number, isWhole: boolean): Span | undefined {
  for (let at = from; (at = text.indexOf(key.charAt(0), at)) >= 0; at++) {
    const end = endOf(key, text, at);
    if (end === undefined || (isWhole && /\d/.test(text.charAt(end)))) continue;
    const near = Math.max(0, at - PREFIX_ROOM);
    return [near + text.slice(near, at).search(PREFIX_AT_END), end];
  }
  return undefined;
}

/** The whole numbers in folded text, as they are written there. */
export const findPhones = (text: string): string[] =>
  text.replace(DATE_OR_HOURS, '|').match(NUMBER_IN_TEXT) ?? [];
