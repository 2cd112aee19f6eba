import type { ReactNode } from 'react';
import type { Entry } from '../core/entry.ts';
import { passagesOf } from '../core/passage.ts';
import type { Term } from '../core/terms.ts';
import { Marked } from './Marked.tsx';

const PASSAGE_LENGTH = 180;

/** Why an entry matched. */
export function Passages({ entry, terms }: { entry: Entry; terms: Term[] }): ReactNode {
  return passagesOf(entry, terms).map(({ label, text, isLong }) => (
    <p key={label} className={entry.reply && 'reply'}>
      {!isLong && <span className="label">{label}: </span>}
      <bdi>
        <Marked text={text} terms={terms} length={PASSAGE_LENGTH} />
      </bdi>
    </p>
  ));
}
