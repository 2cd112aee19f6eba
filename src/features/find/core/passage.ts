import { foldText, unfolder, type Span } from '../../../text/foldText.ts';
import type { Term } from '../../../text/terms.ts';
import { textsOf, titleOf, type Entry, type LabelledText } from './entry.ts';

export interface Piece {
  text: string;
  isMarked: boolean;
}

/** How much stands before the first mark of a passage that is cut. */
const LEAD_IN = 0.25;

/** Where the terms are in the text as it was written, in order and with no overlap. */
function spansOf(text: string, terms: Term[]): Span[] {
  const folded = foldText(text);
  const places = terms.flatMap(({ placesIn }) => placesIn(folded));
  const found = places.map(unfolder(text));
  const spans: Span[] = [];
  for (const span of found.sort(([one], [other]) => one - other)) {
    const last = spans.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push(span);
  }
  return spans;
}

/** About `length` characters of the text around its first match, with every match in them marked. */
export function mark(text: string, terms: Term[], length: number): Piece[] {
  const spans = spansOf(text, terms);
  const [firstStart, firstEnd] = spans[0] ?? [0, 0];
  const earliest = Math.min(firstStart - Math.floor(length * LEAD_IN), text.length - length);
  const afterSpace = text.indexOf(' ', earliest) + 1;
  const start = earliest <= 0 ? 0 : afterSpace > 0 && afterSpace <= firstStart ? afterSpace : firstStart;
  let end = Math.min(text.length, Math.max(start + length, firstEnd));
  if (/[\udc00-\udfff]/.test(text.charAt(end))) end++;

  const pieces: Piece[] = [{ text: start > 0 ? '…' : '', isMarked: false }];
  let at = start;
  for (const [from, to] of spans.filter(([from]) => from < end)) {
    pieces.push(
      { text: text.slice(at, from), isMarked: false },
      { text: text.slice(from, to), isMarked: true },
    );
    at = to;
  }
  const rest = text.slice(at, end) + (Math.max(at, end) < text.length ? '…' : '');
  return [...pieces, { text: rest, isMarked: false }].filter(({ text }) => text !== '');
}

/** The fewest of an entry's texts that show why it matched, or else the one that best says what it is. */
export function passagesOf(entry: Entry, terms: Term[]): LabelledText[] {
  const texts = textsOf(entry).sort((one, other) => Number(other.isLong) - Number(one.isLong));
  const title = entry.reply ? '' : foldText(titleOf(entry));
  let unseen = terms.filter(({ isIn }) => !isIn(title));
  const passages = texts.filter(({ text }) => {
    const folded = foldText(text);
    const before = unseen.length;
    unseen = unseen.filter(({ isIn }) => !isIn(folded));
    return unseen.length < before;
  });
  return passages.length > 0 ? passages : texts.slice(0, 1);
}
