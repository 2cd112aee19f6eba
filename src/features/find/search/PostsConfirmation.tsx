import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { JobConfirmation } from '../../../jobs/JobConfirmation.tsx';
import type { ConfirmationProps } from '../../../jobs/SelectionToolbar.tsx';
import { grouped } from '../../../i18n/index.ts';
import type { RowWrite } from '../../../views/writes/write.ts';
import { holdsAccounts } from '../core/listKinds.ts';
import { accountsOf } from '../core/people.ts';
import { Gaps } from '../Gaps.tsx';
import { useReading } from '../useReading.ts';

const MOST_NAMED_WITHOUT_ACCOUNT = 10;

/** The usual confirmation, with the offer to reject the posts' authors too. */
export function PostsConfirmation(props: ConfirmationProps): ReactElement {
  const [posts] = useState(props.targets);
  const reading = useReading(holdsAccounts);
  const { found, missing } = useMemo(
    () =>
      accountsOf(
        posts,
        reading.shelves.flatMap(({ entries }) => entries),
      ),
    [posts, reading.shelves],
  );
  // Fixed by the tick, so that nobody is rejected whose name the admin did not see.
  const [rejections, setRejections] = useState<RowWrite[]>();
  const authors = rejections ?? found.filter(({ row }) => row.status !== 'rejected');
  const names = authors.map(({ declaration, row }) => declaration.nameOf(row)).join(', ');
  const more = missing.length - MOST_NAMED_WITHOUT_ACCOUNT;

  return (
    <JobConfirmation {...props} also={rejections ?? []}>
      {!reading.hasArrived && (
        <Typography color="textSecondary">Looking for the authors’ accounts…</Typography>
      )}
      {reading.hasArrived && authors.length > 0 && (
        <FormControlLabel
          label={`Also reject the ${authors.length === 1 ? 'author' : `${grouped(authors.length)} authors`}: ${names}`}
          sx={{ alignItems: 'flex-start', '.MuiCheckbox-root': { mt: -1.25 } }}
          control={
            <Checkbox
              checked={rejections !== undefined}
              onChange={(_event, isTicked) =>
                setRejections(
                  isTicked
                    ? authors.map(({ declaration, row }) => ({ declaration, row, action: 'rejected' }))
                    : undefined,
                )
              }
            />
          }
        />
      )}
      {reading.hasArrived && missing.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {`No account to reject was found for ${missing.slice(0, MOST_NAMED_WITHOUT_ACCOUNT).join(', ')}${more > 0 ? ` and ${grouped(more)} more` : ''}.`}
        </Typography>
      )}
      <Gaps reading={reading} />
    </JobConfirmation>
  );
}
