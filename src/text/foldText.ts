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
};
const PLAIN_FORMS = new Map(
  Object.entries(VARIANTS).flatMap(([plain, variants]) => [...variants].map((one) => [one, plain] as const)),
);

const NOT_ASCII = /\P{ASCII}/gu;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps the digits of every script in runs of ten, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

const plainForm = (character: string): string =>
  PLAIN_FORMS.get(character) ?? (DIGIT.test(character) ? digitValue(character) : character);

const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    // By way of upper case, which is where ß meets ss and ı meets i.
    const bare = character.normalize('NFKD').replace(IGNORED, '').toUpperCase().toLowerCase();
    foldedCharacters.set(character, (folded = bare.replace(NOT_ASCII, plainForm)));
  }
  return folded;
}

/**
 * Text as a search compares it: letter case, accents, typographic variants and runs of spaces do not count.
 * Not for telling whether two names or emails are the same, where an accent matters.
 */
export const foldText = (text: string): string =>
  text
    .toLowerCase()
    .replace(NOT_ASCII, foldCharacter)
    .replace(/\s{2,}|[^\S ]/g, ' ');
