import { foldText, unfolder, type Span } from './foldText.ts';

export interface Word {
  /** Folded. */
  word: string;
  /** In the text as it was written. */
  span: Span;
}

/** Marks belong to their word, as most Indic vowels are marks. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

/** `wordsIn`, for a text that is folded already, with places in that. */
export const wordsInFolded = (folded: string): Word[] =>
  Array.from(folded.matchAll(WORD), ({ 0: word, index }) => ({ word, span: [index, index + word.length] }));

/** A text's whole words, in order. A phrase is a run of them. */
export function wordsIn(text: string): Word[] {
  const unfold = unfolder(text);
  return wordsInFolded(foldText(text)).map(({ word, span }) => ({ word, span: unfold(span) }));
}
