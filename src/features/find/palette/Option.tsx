import type { ComponentProps, ReactElement } from 'react';
import { formatDate } from '../../../ui/dates.ts';
import { passagesOf } from '../core/passage.ts';
import type { Term } from '../core/terms.ts';
import { dateOf } from '../entries/dateOf.ts';
import { Marked } from '../entries/Marked.tsx';
import type { Result } from './useResults.ts';

const LINE_LENGTH = 70;

export function Option({
  result,
  terms,
  ...props
}: { result: Result; terms: Term[] } & ComponentProps<'div'>): ReactElement {
  const { icon: Icon, label, entry } = result;
  const [passage] = entry ? passagesOf(entry, terms) : [];
  return (
    <div role="option" {...props}>
      <Icon fontSize="small" />
      <bdi className="title">
        {entry ? <Marked text={label} terms={terms} length={LINE_LENGTH} /> : label}
      </bdi>{' '}
      {entry && (
        <small className="byline">
          <Marked text={entry.authorName} terms={terms} length={LINE_LENGTH} />
          <span>{(entry.authorName && entry.createdAt && ' · ') + dateOf(entry, formatDate)}</span>
        </small>
      )}{' '}
      {passage && (
        <small className="passage">
          {entry?.reply && 'Reply: '}
          <bdi>
            <Marked text={passage.text} terms={terms} length={LINE_LENGTH} />
          </bdi>
        </small>
      )}
    </div>
  );
}
