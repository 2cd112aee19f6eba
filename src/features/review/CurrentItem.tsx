import { memo, useId, type ReactElement } from 'react';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { capitalise, shorten } from '../../ui/words.ts';
import { RecordDetails, RecordHeading } from '../../views/record/RecordDetails.tsx';
import { isDecision, VERBS } from '../../views/writes/write.ts';
import { missedDomain } from './domain.ts';
import type { Item } from './item.ts';
import type { Handled } from './Queue.ts';
import { RosterMark } from './RosterMark.tsx';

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
  const { kind } = item;
  const row = handled ? { ...item.row, ...(handled.row ?? { status: 'no longer listed' }) } : item.row;
  const titleId = useId();
  const domain = missedDomain(item, useAdmin());
  return (
    <article aria-labelledby={titleId}>
      <div>
        <RecordHeading id={titleId} caption={capitalise(kind.noun.one)} declaration={kind} record={row} />
        <RosterMark item={item} />
      </div>
      {refusal && !handled && (
        <Notice role="status">Your decision was not saved. {shorten(refusal, 400)}</Notice>
      )}
      {handled && <HandledNotice {...handled} onOverride={(status) => onOverride(status, row)} />}
      {sharedWith && !handled && <Notice tone="yellow">{sharedWith} has this one too.</Notice>}
      {domain && (
        <Notice tone="yellow">This email is outside the university’s domain, {shorten(domain)}.</Notice>
      )}
      <RecordDetails declaration={kind} record={row} />
    </article>
  );
});

/** The keys are off here, so that a colleague's decision is reversed only on purpose. */
function HandledNotice(props: Handled & { onOverride: (status: Decision) => void }): ReactElement {
  const { row, by = 'Someone else', onOverride } = props;
  const status = text(row?.status);
  const other = status === 'approved' ? 'rejected' : 'approved';
  return (
    <Notice
      tone="yellow"
      actions={
        row && <NoticeButton onClick={() => onOverride(other)}>{`${VERBS[other]} anyway`}</NoticeButton>
      }
    >
      {by} {isDecision(status) ? status : 'handled'} this one meanwhile. Go to the next to leave it as it is.
    </Notice>
  );
}
