import { Button, Typography } from '@mui/material';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { useRowList } from '../list/RowListBase.tsx';
import { useRowWrites } from '../writes/useRowWrites.ts';

export function DeleteDialog({ record, onClose }: { record: Row; onClose: () => void }): ReactElement {
  const { name, noun, nameOf, deleteImpact } = useRowList().declaration;
  const { remove } = useRowWrites();
  const [isBusy, run] = useSingleFlight();
  const api = useApi();
  const impact = useQuery({
    queryKey: ['deleteImpact', name, record.id],
    queryFn: deleteImpact ? ({ signal }) => deleteImpact(api, record, signal) : skipToken,
    gcTime: 0,
  });

  return (
    <Modal title="Are you sure?" onClose={() => isBusy || onClose()}>
      <ModalBody>
        <div>
          <Typography>{`This will delete the ${noun.one} permanently!`}</Typography>
          <Typography sx={{ mt: 1, fontWeight: 600 }}>{nameOf(record)}</Typography>
        </div>
        {impact.isError ? (
          <LoadError what={`what this ${noun.one} has`} error={impact.error} onRetry={impact.refetch} />
        ) : (
          deleteImpact && <Notice tone="yellow">{impact.data ?? 'Counting what it has…'}</Notice>
        )}
      </ModalBody>
      <ModalActions>
        <Button autoFocus disabled={isBusy} onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="contained"
          color="error"
          disabled={isBusy || impact.isLoading}
          onClick={() => void run(() => remove(record).then(onClose))}
        >
          Delete
        </Button>
      </ModalActions>
    </Modal>
  );
}
