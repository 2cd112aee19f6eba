import type { ReactNode } from 'react';
import type { Term } from '../../../text/terms.ts';
import { mark } from '../core/passage.ts';

export function Marked({ text, terms, length }: { text: string; terms: Term[]; length: number }): ReactNode {
  return mark(text, terms, length).map(({ text, isMarked }, index) =>
    isMarked ? <mark key={index}>{text}</mark> : text,
  );
}
