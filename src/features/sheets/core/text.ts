// Spaces, and the invisible marks that come along with pasted text. Joiners (U+200C, U+200D) are not
// padding: they are part of the spelling in Indic scripts.
const PAD = String.raw`[\s\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]`;
const PADDING = new RegExp(`^${PAD}+|(?<!${PAD})${PAD}+$`, 'g');

/** A cell's value: without padding, and with its accents composed. */
export function clean(cell: string): string {
  return cell.replace(PADDING, '').normalize();
}

export function isFilled(cell: string): boolean {
  return /[^\s\p{Cf}]/u.test(cell);
}

/** Makes "Sub Title", "sub_title" and "subTitle *" the same heading. */
export function headingKey(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
