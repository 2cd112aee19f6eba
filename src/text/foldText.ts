import { confusablesMap } from 'confusables';

/** A place in a text, as `slice` takes it. */
export type Span = [start: number, end: number];

/**
 * Accents, the optional vowel points of Arabic and Hebrew, the Indic nukta, and what cannot be seen.
 * Indic vowel signs and Japanese voicing marks stay, because they spell another word.
 */
const IGNORED =
  /(?![\u3099\u309a])(?=\p{M})[\p{sc=Inherited}\p{sc=Hebrew}\p{sc=Arabic}\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc]|[\p{Default_Ignorable_Code_Point}\u0640]/gu;

/** Each plain form, with its variants that Unicode does not decompose. */
const VARIANTS = {
  "'": '‘’‚‛ʼʻ′',
  '"': '“”„‟«»',
  '-': '‐‒–—―−',
  ae: 'æ',
  oe: 'œ',
  d: 'đð',
  h: 'ħ',
  l: 'ł',
  o: 'ø',
  ي: 'ىی',
  ك: 'ک',
  ه: 'ہھە',
  ة: 'ۃ',
  // The nasal signs of Devanagari, Bengali, Gurmukhi, Gujarati and Odia, which writers use for one another.
  '\u0902': '\u0901',
  '\u0982': '\u0981',
  '\u0a02': '\u0a01\u0a70',
  '\u0a82': '\u0a81',
  '\u0b02': '\u0b01',
  // Bengali and Malayalam letters that older keyboards send as a consonant, a virama and a joiner.
  ত্: 'ৎ',
  ണ്: 'ൺ',
  ന്: 'ൻ',
  ര്: 'ർ',
  ല്: 'ൽ',
  ള്: 'ൾ',
  ക്: 'ൿ',
};
const PLAIN_FORMS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, variants]) => [...variants].map((one) => [one, plain] as const)),
);

/** Vowels that look the same when they are typed in parts. The longest come first. */
const IN_PARTS = new Map([
  ['अ\u093e\u0947', 'ओ'],
  ['अ\u093e\u0948', 'औ'],
  ['अ\u093e', 'आ'],
  ['अ\u0949', 'ऑ'],
  ['अ\u094b', 'ओ'],
  ['अ\u094c', 'औ'],
  ['आ\u0945', 'ऑ'],
  ['आ\u0947', 'ओ'],
  ['आ\u0948', 'औ'],
  ['ए\u0947', 'ऐ'],
  ['\u093e\u0945', '\u0949'],
  ['\u093e\u0947', '\u094b'],
  ['\u093e\u0948', '\u094c'],
  ['\u0945\u0902', '\u0902'],
  ['অ\u09be', 'আ'],
  ['અ\u0abe', 'આ'],
]);
/** हिन्दी is also spelt हिंदी. */
const HALF_NASAL = '[ङञणन]\u094d(?=[क-घच-झट-ढत-ध\u0958-\u095d])|म\u094d(?=[प-भ\u095e])';
/** What is folded as one: each of those, or else a character. */
const UNIT = new RegExp(`(?=\\P{ASCII})(?:(${HALF_NASAL})|${[...IN_PARTS.keys()].join('|')}|.)`, 'gsu');

const NOT_ASCII = /\P{ASCII}/gu;
const DIGIT = /\p{Nd}/u;
/** Small capitals, and letters in filled circles and squares. */
const STYLED_LATIN = /[\p{sc=Latin}\u{1f150}-\u{1f189}]/u;
const LOOKS_LATIN = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}]/gu;
const WORD = /[\p{L}\p{M}\p{Default_Ignorable_Code_Point}]+/gu;

/** The library takes every upright stroke for an L. */
const latinFor = (letter: string): string =>
  'ІΙιɪ'.includes(letter) ? 'i' : (confusablesMap.get(letter)?.toLowerCase() ?? letter);

/** Only within a word that has Latin letters too, or Russian and Greek would match English. It keeps the length. */
function withoutLookAlikes(text: string): string {
  if (text.search(LOOKS_LATIN) < 0) return text;
  return text.replace(WORD, (word) =>
    /\p{sc=Latin}/u.test(word)
      ? word.replace(LOOKS_LATIN, (letter) => latinFor(letter).padEnd(letter.length, '\u200b'))
      : word,
  );
}

/** Unicode keeps the digits of every script in runs of ten, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

function plainForm(character: string): string {
  if (DIGIT.test(character)) return digitValue(character);
  return PLAIN_FORMS.get(character) ?? (STYLED_LATIN.test(character) ? latinFor(character) : character);
}

const foldedUnits = new Map(IN_PARTS);

function foldUnit(unit: string, halfNasal: string | undefined): string {
  if (halfNasal) return '\u0902';
  let folded = foldedUnits.get(unit);
  if (folded === undefined) {
    // By way of upper case, which is where ß meets ss and ı meets i.
    const bare = unit.normalize('NFKD').replace(IGNORED, '').toUpperCase().toLowerCase();
    foldedUnits.set(unit, (folded = bare.replace(NOT_ASCII, plainForm)));
  }
  return folded;
}

/**
 * Text as it is compared: letter case, accents, look-alike letters, other encodings and runs of spaces do not count.
 * Not for telling whether two names or emails are the same, where an accent matters.
 */
export const foldText = (text: string): string =>
  withoutLookAlikes(text)
    .replace(UNIT, foldUnit)
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ');

/** For each letter of the folded text, where its original begins. */
function originsOf(written: string): number[] {
  const text = withoutLookAlikes(written);
  const origins: number[] = [];
  let isAfterSpace = false;
  let at = 0;
  function add(letter: string, origin: number): void {
    const isSpace = /\s/.test(letter);
    if (!isSpace || !isAfterSpace) origins.push(origin);
    isAfterSpace = isSpace;
  }
  for (const { 0: unit, 1: halfNasal, index } of text.matchAll(UNIT)) {
    for (; at < index; at++) add(text.charAt(at), at);
    for (const letter of foldUnit(unit, halfNasal).split('')) add(letter, index);
    at += unit.length;
  }
  for (; at < text.length; at++) add(text.charAt(at), at);
  return origins;
}

/** Gives a function from a place in `foldText(text)` to the same place in the text as it was written. */
export function unfolder(text: string): (place: Span) => Span {
  if (!/[^ -~]| {2}/.test(text)) return (place) => place;
  let origins: number[] | undefined;
  return ([start, end]) => {
    origins ??= originsOf(text);
    let next = end;
    // A match may end inside one character, as "stras" does in "Straße".
    while (next < origins.length && origins[next] === origins[next - 1]) next++;
    return [origins[start] ?? 0, origins[next] ?? text.length];
  };
}
