import type { Span } from './foldText.ts';

export interface Phone {
  /** What every spelling shares: the digits after the calling code and the trunk zero. */
  digits: string;
  span: Span;
  /** Not so for a short local number, which in prose may as well be an amount or a roll number. */
  isCertain: boolean;
}

/** A run of digits, in which the letter O may stand for zero. */
const GROUP = /(?:(?<!\p{L})o+)?\d(?:o*\d)*(?:o+(?!\p{L}))?|(?<![\p{L}\d])o+(?![\p{L}\d])/gu;
/** What may stand between two groups of one number. */
const GAP = /^[ ()._/*-]{1,3}$/;
const DATE_OR_HOURS =
  /(?<!\d)(?:[0-3]?\d([./-])[0-3]?\d\1(?:19|20)\d\d|20\d\d([/-])[01]\d\2[0-3]\d|[012]?\d[.:][0-5]\d ?- ?[012]?\d[.:][0-5]\d)(?!\d)/g;
/** No country's calling code begins another's, so the first digits give its length. */
const CALLING_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;
const CURRENCY = /(?:₹|\$|\b(?:rs|inr)\.?) ?$/;
/** A round sum or a year. Several of them in a row are a range or a list. */
const AMOUNT_OR_YEAR = /^(?:[1-9]\d*00|(?:19|20)\d\d)$/;
const FEWEST_DIGITS = 7;
const MOST_DIGITS = 17;

interface Group {
  digits: string;
  start: number;
  end: number;
}

/** Every digit of a folded text, with each O as a zero. A text that has a number has its digits in these. */
export const digitsOf = (folded: string): string =>
  /\d/.test(folded) ? folded.replaceAll('o', '0').replace(/\D+/g, '') : '';

function nationalDigits(dialled: string, hasPlus: boolean): string {
  if (hasPlus || /^00[1-9]/.test(dialled)) {
    return dialled.replace(/^00/, '').replace(CALLING_CODE, '').replace(/^0/, '');
  }
  return dialled.replace(/^(?:0|0?91|1)(?=[1-9]\d{9}$)|^0/, '');
}

/** The digits of a folded text that is one number, or the start of one, as someone types it. */
export function typedNumber(folded: string): string | undefined {
  const dialled = folded.replace(/[ ()._/*-]/g, '');
  if (!/^\+?[\do]+$/.test(dialled) || dialled.length > MOST_DIGITS) return undefined;
  const digits = nationalDigits(digitsOf(dialled), dialled.startsWith('+'));
  return digits.length >= FEWEST_DIGITS ? digits : undefined;
}

/** How much these groups look like one whole number. At 0 they do not. */
function scoreOf(groups: Group[], national: string, hasPrefix: boolean): number {
  const { length } = national;
  if (length < FEWEST_DIGITS || national.startsWith('0')) return 0;
  if (groups.length === 1) return length >= 10 && length <= 12 ? 9 : hasPrefix && length <= 9 ? 6 : 0;
  if (hasPrefix) return length === 10 ? 10 : length <= 11 ? 5 : 0;
  if (length !== 10 || groups.every(({ digits }) => AMOUNT_OR_YEAR.test(digits))) return 0;
  const shape = groups.map(({ digits }) => digits.length).join('');
  // An Indian mobile number begins with 6 to 9. Others are taken only as North America groups them.
  if (shape === '334') return /^[6-9]/.test(national) ? 7 : 4;
  return /^[6-9]/.test(national) ? (shape === '55' ? 8 : 4) : 0;
}

/** `groups` as one number, with its score. */
function readingOf(text: string, groups: Group[]): { phone: Phone; score: number } {
  const first = groups[0]!;
  const last = groups.at(-1)!;
  const before = text.slice(Math.max(0, first.start - 6), first.start);
  const plus = /\+ ?$/.exec(before.replace(/\d ?\+ ?$/, ''))?.[0] ?? '';
  const dialled = groups.map(({ digits }) => digits).join('');
  const digits = nationalDigits(dialled, plus !== '');
  // Without a plus, a code counts only where it stands apart, or "10234 567890" would be an American number.
  const hasPrefix = plus !== '' || (digits !== dialled && /^(?:0|91$|91\d{5}$|1$)/.test(first.digits));
  const isUnread = groups.length > 1 && digits !== dialled && !hasPrefix;
  const score = isUnread || CURRENCY.test(before) ? 0 : scoreOf(groups, digits, hasPrefix);

  // Of two readings, the better has no round sum at either end, and the narrower gaps.
  const doubts =
    Number(AMOUNT_OR_YEAR.test(first.digits)) +
    Number(AMOUNT_OR_YEAR.test(last.digits)) +
    Number(last.end - first.start - dialled.length >= groups.length);
  const opening = before.slice(0, before.length - plus.length).endsWith('(');
  const isBracketed = opening && text.slice(first.start, last.end).includes(')');
  const span: Span = [first.start - plus.length - Number(isBracketed), last.end];
  return {
    phone: { digits, span, isCertain: true },
    score: score && score + Number(plus !== '') - doubts / 2,
  };
}

/** The numbers that explain a run of groups best, so that none takes in a price or a part of its neighbour. */
function phonesOfRun(text: string, run: Group[]): Phone[] {
  const best: { total: number; next: number; phone?: Phone }[] = [];
  const totalFrom = (at: number): number => best[at]?.total ?? 0;
  for (let from = run.length - 1; from >= 0; from--) {
    best[from] = { total: totalFrom(from + 1), next: from + 1 };
    for (let to = from, length = 0; to < run.length; to++) {
      length += run[to]!.digits.length;
      if (length > MOST_DIGITS) break;
      if (length < FEWEST_DIGITS) continue;
      const { phone, score } = readingOf(text, run.slice(from, to + 1));
      const total = score + totalFrom(to + 1);
      if (score > 0 && total >= totalFrom(from)) best[from] = { total, next: to + 1, phone };
    }
  }
  const phones: Phone[] = [];
  for (let step = best[0]; step; step = best[step.next]) if (step.phone) phones.push(step.phone);
  return phones.length > 0 ? phones : localNumber(text, run);
}

function localNumber(text: string, run: Group[]): Phone[] {
  const digits = run.map((group) => group.digits).join('');
  const isList = run.every((group) => AMOUNT_OR_YEAR.test(group.digits));
  if (digits.length < FEWEST_DIGITS || digits.length > 9 || run.length > 3 || isList) return [];
  const span: Span = [run[0]!.start, run.at(-1)!.end];
  // A field that holds nothing else is a number.
  return [{ digits, span, isCertain: text.trim().length === span[1] - span[0] }];
}

/** The phone numbers in a folded text, in order. */
export function phonesIn(folded: string): Phone[] {
  if (!/\d/.test(folded)) return [];
  const text = folded.replace(DATE_OR_HOURS, (date) => '|'.repeat(date.length));
  const runs: Group[][] = [];
  for (const { 0: written, index: start } of text.matchAll(GROUP)) {
    const group = { digits: written.replaceAll('o', '0'), start, end: start + written.length };
    const run = runs.at(-1);
    if (run && GAP.test(text.slice(run.at(-1)!.end, start))) run.push(group);
    else runs.push([group]);
  }
  return runs.flatMap((run) => phonesOfRun(text, run));
}
