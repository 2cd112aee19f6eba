import type { ReactNode } from 'react';
import { mark } from '../core/passage.ts';
import type { Term } from '../core/terms.ts';

export function Marked({ text, terms, length }: { text: string; terms: Term[]; length: number }): ReactNode {
  return mark(text, terms, length).map(({ text, isMarked }, index) =>
    isMarked ? <mark key={index}>{text}</mark> : text,
  );
}
