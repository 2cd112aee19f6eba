import { Button, Typography } from '@mui/material';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { useToast } from '../../hooks/useToast.ts';
import { describeFailedWrite } from '../../i18n/errors.ts';
import { useTranslate } from '../../i18n/index.ts';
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
  const translate = useTranslate();
  const toast = useToast();
  const [reason, setReason] = useState('');
  const [failure, setFailure] = useState<string>();
  const [isBusy, run] = useSingleFlight();
  const [beforeName, afterName] = translate(`writes.reason.why.${action}`, { name: '\n' }).split('\n');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void run(async () => {
      try {
        await save(reason.trim());
        toast.success(translate('writes.reason.added'));
        onClose();
      } catch (error) {
        setFailure(describeFailedWrite(error, translate('writes.reason.failed')));
      }
    });
  }

  return (
    <Modal title={translate('writes.reason.add')} onClose={() => isBusy || onClose()}>
      <form onSubmit={submit}>
        <ModalBody>
          <Typography>
            {beforeName}
            <bdi>
              <strong>{name}</strong>
            </bdi>
            {afterName}
          </Typography>
          <ReasonField
            autoFocus
            label={translate('writes.reason.label')}
            action={action}
            value={reason}
            onChange={setReason}
          />
          {failure && <Notice>{failure}</Notice>}
        </ModalBody>
        <ModalActions>
          <Button disabled={isBusy} onClick={onClose}>
            {translate('common.cancel')}
          </Button>
          <Button type="submit" variant="contained" disabled={isBusy || reason.trim() === ''}>
            {translate('common.save')}
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
