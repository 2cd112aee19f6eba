import { foldText, unfolder, type Span } from './foldText.ts';

export interface Word {
  /** Folded. */
  word: string;
  /** In the text as it was written. */
  span: Span;
}

/** Marks belong to their word, as most Indic vowels are marks. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

/** A text's whole words, in order. A phrase is a run of them. */
export function wordsIn(text: string): Word[] {
  const unfold = unfolder(text);
  return Array.from(foldText(text).matchAll(WORD), ({ 0: word, index }) => ({
    word,
    span: unfold([index, index + word.length]),
  }));
}
