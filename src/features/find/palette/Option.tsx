import { memo, type ComponentProps, type ReactElement } from 'react';
import { formatDate } from '../../../ui/dates.ts';
import { passagesOf } from '../core/passage.ts';
import { dateOf } from '../entries/dateOf.ts';
import { Marked } from '../entries/Marked.tsx';
import type { Result } from './useResults.ts';

const LINE_LENGTH = 70;

export function Option({ result, ...props }: { result: Result } & ComponentProps<'div'>): ReactElement {
  const { icon, label, entry, terms } = result;
  return (
    <div role="option" {...props}>
      <Content icon={icon} label={label} entry={entry} terms={terms} />
    </div>
  );
}

/** Apart, so that moving the highlight does not mark every option's text again. */
const Content = memo(function Content(props: Omit<Result, 'key' | 'link'>): ReactElement {
  const { icon: Icon, label, entry, terms = [] } = props;
  const [passage] = entry ? passagesOf(entry, terms) : [];
  return (
    <>
      <Icon fontSize="small" />
      <bdi className="title">
        <Marked text={label} terms={terms} length={LINE_LENGTH} />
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
    </>
  );
});
