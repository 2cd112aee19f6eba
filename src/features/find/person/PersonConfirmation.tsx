import { Checkbox, FormControlLabel, FormGroup, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { JobConfirmation } from '../../../jobs/JobConfirmation.tsx';
import { counted } from '../../../ui/words.ts';
import type { RowAction, RowWrite, Target } from '../../../views/writes/write.ts';
import type { AccountMeasure, Measures } from './measures.ts';
import { EVENTS, POSTS } from './PersonEntries.tsx';

interface PersonConfirmationProps {
  name: string;
  measures: Measures;
  /** Ticked at first. */
  forAccount?: AccountMeasure | undefined;
  onClose: () => void;
  children: ReactNode;
}

const ACCOUNT_LABELS = { rejected: 'Reject the account', delete: 'Delete the account' };

const writesOf = (action: RowAction, targets: Target[]): RowWrite[] =>
  targets.map(({ declaration, row }) => ({ declaration, row, action }));

function choice(label: string, checked: boolean, onChange: (isTicked: boolean) => void): ReactElement {
  const box = <Checkbox size="small" checked={checked} onChange={(_event, isTicked) => onChange(isTicked)} />;
  return <FormControlLabel key={label} label={label} control={box} />;
}

/** Their posts, events and account, as one job. The account goes last, since its posts may go with it. */
export function PersonConfirmation({
  name,
  measures,
  onClose,
  children,
  ...props
}: PersonConfirmationProps): ReactElement {
  const { posts, events, replyCount, account, accountMeasures } = measures;
  const [hasPosts, setHasPosts] = useState(!props.forAccount);
  const [hasEvents, setHasEvents] = useState(!props.forAccount);
  const [forAccount, setForAccount] = useState(props.forAccount);
  const writes = [
    ...writesOf('delete', hasPosts ? posts : []),
    ...writesOf('rejected', hasEvents ? events : []),
    ...(account && forAccount ? writesOf(forAccount, [account]) : []),
  ];
  const isDelete = writes.some(({ action }) => action === 'delete');

  const choices = (
    <FormGroup sx={{ my: -1 }}>
      {posts.length > 0 && choice(`Delete ${counted(posts.length, POSTS)}`, hasPosts, setHasPosts)}
      {events.length > 0 &&
        choice(
          `Reject ${counted(events.length, EVENTS)}: ${events.map(({ declaration, row }) => declaration.nameOf(row)).join(', ')}`,
          hasEvents,
          setHasEvents,
        )}
      {accountMeasures.map((measure) =>
        choice(ACCOUNT_LABELS[measure], forAccount === measure, (isTicked) =>
          setForAccount(isTicked ? measure : undefined),
        ),
      )}
    </FormGroup>
  );
  return (
    <JobConfirmation
      title={`Take action on ${name}?`}
      action={isDelete ? 'delete' : 'rejected'}
      also={writes}
      choices={choices}
      onClose={onClose}
    >
      {replyCount > 0 && (
        <Typography variant="body2" color="textSecondary">
          Their replies in other people’s threads are not removed: replies cannot be deleted through the API.
        </Typography>
      )}
      {children}
    </JobConfirmation>
  );
}
