import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import type { Term } from '../../../text/terms.ts';
import { formatDate } from '../../../ui/dates.ts';
import { dateOf } from '../core/entry.ts';
import { passagesOf } from '../core/passage.ts';
import { Marked } from '../entries/Marked.tsx';
import type { Result } from './useResults.ts';

const LINE_LENGTH = 70;

/** Apart, so that a key does not mark every option's text again. */
export const OptionContent = memo(function OptionContent(props: {
  result: Result;
  terms: Term[];
}): ReactElement {
  const translate = useTranslate();
  const { icon: Icon, label, entry, match } = props.result;
  const terms = (entry ?? match) ? props.terms : [];
  const [passage] = entry ? passagesOf(entry, terms) : [];
  return (
    <>
      <Icon fontSize="small" />
      <bdi className="title">
        <Marked text={label} terms={terms} length={LINE_LENGTH} />
      </bdi>{' '}
      {match && <small className="byline">{match.byline}</small>}
      {entry && (
        <small className="byline">
          <Marked text={entry.authorName} terms={terms} length={LINE_LENGTH} />
          <span>{(entry.authorName && entry.createdAt && ' · ') + dateOf(entry, formatDate)}</span>
        </small>
      )}{' '}
      {passage && (
        <small className="passage">
          {entry?.reply && `${translate('find.reply')}: `}
          <bdi>
            <Marked text={passage.text} terms={terms} length={LINE_LENGTH} />
          </bdi>
        </small>
      )}
    </>
  );
});
