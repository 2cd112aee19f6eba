import { Button, Typography } from '@mui/material';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { describeFailedWrite } from '../../dataProvider/errors.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { useToast } from '../../hooks/useToast.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ReasonField } from './ReasonField.tsx';
import type { ReasonQuestion } from './WritesContext.ts';

export function ReasonDialog({
  name,
  action,
  save,
  onClose,
}: ReasonQuestion & { onClose: () => void }): ReactElement {
  const toast = useToast();
  const [reason, setReason] = useState('');
  const [failure, setFailure] = useState<string>();
  const [isBusy, run] = useSingleFlight();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void run(async () => {
      try {
        await save(reason.trim());
        toast.success('Reason added');
        onClose();
      } catch (error) {
        setFailure(describeFailedWrite(error, 'The reason could not be saved.'));
      }
    });
  }

  return (
    <Modal title="Add reason" onClose={() => isBusy || onClose()}>
      <form onSubmit={submit}>
        <ModalBody>
          <Typography>
            Why was{' '}
            <bdi>
              <strong>{name}</strong>
            </bdi>{' '}
            {action === 'delete' ? 'deleted' : action}?
          </Typography>
          <ReasonField autoFocus label="Reason" action={action} value={reason} onChange={setReason} />
          {failure && <Notice>{failure}</Notice>}
        </ModalBody>
        <ModalActions>
          <Button disabled={isBusy} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained" disabled={isBusy || reason.trim() === ''}>
            Save
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
