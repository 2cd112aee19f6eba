import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { useApi } from '../../../hooks/useApi.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { JobConfirmation } from '../../../jobs/JobConfirmation.tsx';
import type { ConfirmationProps } from '../../../jobs/SelectionToolbar.tsx';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { readRowsNow } from './rowsNow.ts';
import { useHistoryFilter } from './useHistory.ts';

/** The usual confirmation, once the rows have been read as they are now. */
export function PutRightConfirmation({ targets, ...props }: ConfirmationProps): ReactElement {
  const translate = useTranslate();
  const [{ job }] = useHistoryFilter();
  const api = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['rowsNow', useId()],
    queryFn: ({ signal }) => readRowsNow(api, job, targets, signal),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  if (!data) {
    return (
      <Modal title={translate('journal.putRight.checking')} onClose={props.onClose}>
        <ModalBody>
          {error ? (
            <LoadError what={translate('journal.unread.rows')} error={error} onRetry={refetch} />
          ) : (
            <Typography role="status">{translate('journal.putRight.reading')}</Typography>
          )}
        </ModalBody>
        <ModalActions>
          <Button onClick={props.onClose}>{translate('common.cancel')}</Button>
        </ModalActions>
      </Modal>
    );
  }

  const leftOut = (['changed', 'edited', 'unlisted'] as const).filter((why) => data[why] > 0);
  return (
    <JobConfirmation {...props} includesDecided targets={data.targets}>
      {leftOut.map((why) => (
        <Typography key={why} color="textSecondary">
          {translate(`journal.putRight.${why}`, { count: data[why] })}
        </Typography>
      ))}
    </JobConfirmation>
  );
}
