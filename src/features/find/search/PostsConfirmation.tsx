import { Box, Typography } from '@mui/material';
import { createContext, use, useMemo, useRef, useState, type ReactElement } from 'react';
import { text } from '../../../dataProvider/values.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { JobConfirmation } from '../../../jobs/JobConfirmation.tsx';
import type { ConfirmationProps } from '../../../jobs/SelectionToolbar.tsx';
import type { Term } from '../../../text/terms.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import type { RowWrite } from '../../../views/writes/write.ts';
import { joined, titleOf, type Entry } from '../core/entry.ts';
import { holdsAccounts } from '../core/listKinds.ts';
import { passagesOf } from '../core/passage.ts';
import { authorsOf } from '../core/people.ts';
import { Choice, scrollingChoices } from '../entries/Choice.tsx';
import { Marked } from '../entries/Marked.tsx';
import { Gaps } from '../Gaps.tsx';
import { useReading } from '../useReading.ts';

const MOST_NAMED_WITHOUT_ACCOUNT = 10;
const PASSAGE_LENGTH = 110;

/** The results that were ticked. A job takes only their records, which do not say whose words matched. */
export const TickedResults = createContext<{ ticked: Entry[]; terms: Term[]; lead?: string | undefined }>({
  ticked: [],
  terms: [],
});

/**
 * The usual confirmation, with the offer to reject those whose words matched. Each is ticked alone, beside those
 * words, since a warning against a number matches as well as the scam.
 */
export function PostsConfirmation(props: ConfirmationProps): ReactElement {
  const translate = useTranslate();
  const [{ ticked, terms, lead }] = useState(use(TickedResults));
  const onStartRef = useRef<() => void>(undefined);
  const reading = useReading(holdsAccounts);
  const { found, missing } = useMemo(
    () => authorsOf(ticked, joined(reading.lists.map(({ entries }) => entries))),
    [ticked, reading.lists],
  );
  // Each account as it was when its box was ticked.
  const [rejected, setRejected] = useState<Entry[]>([]);
  const isTicked = (account: Entry): boolean => rejected.some(({ key }) => key === account.key);
  const offered = found.filter(({ account }) => account.row.status !== 'rejected' || isTicked(account));
  const rejections = rejected.map(({ declaration, row }): RowWrite => ({
    declaration,
    row,
    action: 'rejected',
  }));
  const names = missing
    .slice(0, MOST_NAMED_WITHOUT_ACCOUNT)
    .map((name) => name || translate('find.authors.unknown'))
    .join(', ');
  const more = missing.length - MOST_NAMED_WITHOUT_ACCOUNT;

  function onStart(): void {
    onStartRef.current?.();
    props.onStart();
  }

  return (
    <JobConfirmation {...props} also={rejections} onStart={onStart}>
      {lead && <Slot name="leadDeletion" with={{ lead, onStartRef }} />}
      {ticked.some(({ reply }) => reply) && (
        <Typography color="textSecondary">{translate('find.authors.wholeThread')}</Typography>
      )}
      {!reading.hasArrived && (
        <Typography color="textSecondary">{translate('find.authors.looking')}</Typography>
      )}
      {reading.hasArrived && offered.length > 0 && (
        <Box role="group" aria-label={translate('find.authors.title')} sx={scrollingChoices}>
          {offered.map(({ account, wrote }) => (
            <Choice
              key={account.key}
              label={translate('find.authors.reject', { name: account.declaration.nameOf(account.row) })}
              isTicked={isTicked(account)}
              onChange={(isOn) =>
                setRejected(isOn ? [...rejected, account] : rejected.filter(({ key }) => key !== account.key))
              }
            >
              <bdi>{text(account.row.email)}</bdi>
              {' · '}
              <q dir="auto">
                <Marked
                  text={passagesOf(wrote, terms)[0]?.text ?? titleOf(wrote)}
                  terms={terms}
                  length={PASSAGE_LENGTH}
                />
              </q>
            </Choice>
          ))}
        </Box>
      )}
      {reading.hasArrived && missing.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {translate(more > 0 ? 'find.authors.missingMore' : 'find.authors.missing', { names, more })}
        </Typography>
      )}
      <Gaps reading={reading} />
    </JobConfirmation>
  );
}
