import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { useApi } from '../../../hooks/useApi.ts';
import { JobConfirmation } from '../../../jobs/JobConfirmation.tsx';
import type { ConfirmationProps } from '../../../jobs/SelectionToolbar.tsx';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { counted } from '../../../ui/words.ts';
import { readRowsNow } from './rowsNow.ts';

/** The usual confirmation, once the rows have been read as they are now. */
export function PutRightConfirmation({ targets, ...props }: ConfirmationProps): ReactElement {
  const api = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['rowsNow', useId()],
    queryFn: ({ signal }) => readRowsNow(api, targets, signal),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  if (!data) {
    return (
      <Modal title="Checking the rows" onClose={props.onClose}>
        <ModalBody>
          {error ? (
            <LoadError what="the rows" error={error} onRetry={refetch} />
          ) : (
            <Typography role="status">Reading them as they are now…</Typography>
          )}
        </ModalBody>
        <ModalActions>
          <Button onClick={props.onClose}>Cancel</Button>
        </ModalActions>
      </Modal>
    );
  }

  const leftOut = [
    data.changed > 0 &&
      `${counted(data.changed, { one: 'row has', many: 'rows have' })} been decided again since`,
    data.unlisted > 0 && `${counted(data.unlisted, { one: 'row is', many: 'rows are' })} no longer listed`,
  ].filter(Boolean);
  return (
    <JobConfirmation {...props} includesDecided targets={data.targets}>
      {leftOut.length > 0 && (
        <Typography color="textSecondary">{`Left out: ${leftOut.join(', and ')}.`}</Typography>
      )}
    </JobConfirmation>
  );
}
