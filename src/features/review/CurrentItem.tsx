import { Box } from '@mui/material';
import { memo, useId, type ReactElement } from 'react';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Badge } from '../../ui/Badge.tsx';
import { deferred } from '../../ui/deferred.tsx';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { shorten } from '../../ui/words.ts';
import { RecordDetails, RecordHeading } from '../../views/record/RecordDetails.tsx';
import { RowsAtHandContext } from '../../views/record/RelatedRows.tsx';
import { Slot } from '../../views/slots/Slot.tsx';
import { personOf } from '../../views/writes/reasons/message.ts';
import { captionOf, statusWord, VERBS } from '../../views/writes/words.ts';
import { isDecision } from '../../views/writes/write.ts';
import { checkDomain } from './domain.ts';
import type { Item } from './item.ts';
import type { Handled } from './Queue.ts';
import { RosterMark } from './RosterMark.tsx';

const EarlierDecisions = deferred(async () => (await import('./EarlierDecisions.tsx')).EarlierDecisions, {
  placeholder: null,
  onlyWhenUsed: true,
});

interface CurrentItemProps {
  item: Item;
  handled: Handled | undefined;
  /** The name of a colleague who has it open too. */
  sharedWith: string | undefined;
  /** Why the last decision on it did not go through. */
  refusal: string | undefined;
  onOverride: (status: Decision, over: Row) => void;
}

export const CurrentItem = memo(function CurrentItem(props: CurrentItemProps): ReactElement {
  const { item, handled, sharedWith, refusal, onOverride } = props;
  const translate = useTranslate();
  const { kind } = item;
  const row = handled
    ? { ...item.row, ...(handled.row ?? { status: translate('review.unlisted') }) }
    : item.row;
  const titleId = useId();
  const email = checkDomain(item, useAdmin());
  const hasJournal = useHasJournal();
  return (
    <article aria-labelledby={titleId}>
      <div>
        <RecordHeading id={titleId} caption={captionOf(kind)} declaration={kind} record={row} />
        <Box sx={{ ...wrappingRow, gap: 0.75 }}>
          {email?.isIn && (
            <Badge tone="green" title={email.domain}>
              {translate('review.inside')}
            </Badge>
          )}
          <RosterMark item={item} />
          <Slot name="personMarks" with={{ person: personOf(kind, row) }} />
        </Box>
      </div>
      <Slot name="queueCard" with={{ declaration: kind, row }} />
      {refusal && !handled && (
        <Notice role="status">{translate('review.refused', { why: shorten(refusal, 400) })}</Notice>
      )}
      {handled && <HandledNotice {...handled} onOverride={(status) => onOverride(status, row)} />}
      {sharedWith && !handled && (
        <Notice tone="yellow">{translate('review.shared', { name: sharedWith })}</Notice>
      )}
      {email?.isIn === false && (
        <Notice tone="yellow">{translate('review.outside', { domain: shorten(email.domain) })}</Notice>
      )}
      <RowsAtHandContext value>
        <RecordDetails declaration={kind} record={row} />
      </RowsAtHandContext>
      {hasJournal && <EarlierDecisions item={item} />}
    </article>
  );
});

/** The keys are off here, so that a colleague's decision is reversed only on purpose. */
function HandledNotice(props: Handled & { onOverride: (status: Decision) => void }): ReactElement {
  const translate = useTranslate();
  const { row, by = translate('review.someone'), isOwn, onOverride } = props;
  const status = text(row?.status);
  const other = status === 'approved' ? 'rejected' : 'approved';
  return (
    <Notice
      tone="yellow"
      actions={
        row && (
          <NoticeButton onClick={() => onOverride(other)}>
            {translate('writes.anyway', { verb: translate(VERBS[other]) })}
          </NoticeButton>
        )
      }
    >
      {translate(`review.${isOwn ? 'youHandled' : 'handled'}.${isDecision(status) ? 'decided' : 'other'}`, {
        who: by,
        status: statusWord(status),
      })}
    </Notice>
  );
}
