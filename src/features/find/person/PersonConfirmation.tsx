import { Box, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { JobConfirmation } from '../../../jobs/JobConfirmation.tsx';
import { shorten } from '../../../ui/words.ts';
import { keyOf, type RowAction, type RowWrite, type Target } from '../../../views/writes/write.ts';
import { recordsOf, type Entry } from '../core/entry.ts';
import { toKeptReply } from '../core/people.ts';
import { Choice, scrollingChoices } from '../entries/Choice.tsx';
import type { AccountMeasure, Measures } from './measures.ts';

interface PersonConfirmationProps {
  name: string;
  measures: Measures;
  /** Ticked at first. */
  forAccount?: AccountMeasure | undefined;
  onClose: () => void;
  children: ReactNode;
}

const REPLY_LENGTH = 110;

const writesOf = (action: RowAction, targets: Target[]): RowWrite[] =>
  targets.map(({ declaration, row }) => ({ declaration, row, action }));

/** Their posts, events and account, as one job. The account goes last, since its posts may go with it. */
export function PersonConfirmation({
  name,
  onClose,
  children,
  ...props
}: PersonConfirmationProps): ReactElement {
  const translate = useTranslate();
  // Fixed now, so that what is confirmed is what runs. Replies may still be read, and start unticked.
  const [{ posts, events, account, accountMeasures }] = useState(props.measures);
  const { replies } = props.measures;
  const [hasPosts, setHasPosts] = useState(!props.forAccount);
  const [hasEvents, setHasEvents] = useState(!props.forAccount);
  const [forAccount, setForAccount] = useState(accountMeasures.find((one) => one === props.forAccount));
  const [threads, setThreads] = useState<Entry[]>([]);

  const ownKeys = new Set(posts.map(keyOf));
  const elsewhere = recordsOf(replies.filter((reply) => reply.isInPost && !ownKeys.has(keyOf(reply))));
  const others = (thread: Entry): Entry[] => threads.filter((other) => keyOf(other) !== keyOf(thread));
  const kept = forAccount === 'delete' ? { replies: replies.map(toKeptReply) } : {};
  const writes = [
    ...writesOf('delete', [...(hasPosts ? posts : []), ...threads]),
    ...writesOf('rejected', hasEvents ? events : []),
    ...(account && forAccount ? writesOf(forAccount, [account]).map((write) => ({ ...write, ...kept })) : []),
  ];
  const isDelete = writes.length === 0 || writes.some(({ action }) => action === 'delete');
  const names = events.map(({ declaration, row }) => declaration.nameOf(row)).join(', ');

  const choices = (
    <>
      <Box sx={{ my: -1 }}>
        {posts.length > 0 && (
          <Choice
            label={translate('find.person.deletePosts', { count: posts.length })}
            isTicked={hasPosts}
            onChange={setHasPosts}
          />
        )}
        {events.length > 0 && (
          <Choice
            label={translate('find.person.rejectEvents', { count: events.length, names })}
            isTicked={hasEvents}
            onChange={setHasEvents}
          />
        )}
        {accountMeasures.map((measure) => (
          <Choice
            key={measure}
            label={translate(`find.person.${measure}.choice`)}
            isTicked={forAccount === measure}
            onChange={(isTicked) => setForAccount(isTicked ? measure : undefined)}
          />
        ))}
      </Box>
      {elsewhere.length > 0 && (
        <>
          <Typography variant="body2" color="textSecondary">
            {translate('find.person.repliesStay')}
          </Typography>
          <Box
            role="group"
            aria-label={translate('find.person.threads')}
            sx={{ ...scrollingChoices, mt: -1 }}
          >
            {elsewhere.map((thread) => (
              <Choice
                key={keyOf(thread)}
                label={translate('find.person.deleteThread', { name: thread.declaration.nameOf(thread.row) })}
                isTicked={others(thread).length < threads.length}
                onChange={(isTicked) => setThreads(isTicked ? [...threads, thread] : others(thread))}
              >
                <q dir="auto">{shorten(thread.reply?.replyText ?? '', REPLY_LENGTH)}</q>
              </Choice>
            ))}
          </Box>
        </>
      )}
    </>
  );
  return (
    <JobConfirmation
      title={translate('find.person.ask', { name })}
      action={isDelete ? 'delete' : 'rejected'}
      also={writes}
      choices={choices}
      onClose={onClose}
    >
      {children}
    </JobConfirmation>
  );
}
