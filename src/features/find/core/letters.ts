const FIRST = 'a'.charCodeAt(0);
const LAST = 'z'.charCodeAt(0);

/** A bit for each letter from a to z that a folded text has. The first key of a query is answered from these. */
export function lettersOf(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= FIRST && code <= LAST) letters |= 1 << (code - FIRST);
  }
  return letters;
}
