import { Button, Typography } from '@mui/material';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { ReasonField } from './ReasonField.tsx';
import type { ReasonQuestion } from '../WritesContext.ts';

export function ReasonDialog({
  name,
  action,
  occasions,
  save,
  tell,
  onClose,
}: ReasonQuestion & { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const toast = useToast();
  const [reason, setReason] = useState('');
  const [failure, setFailure] = useState<string>();
  const [isBusy, run] = useSingleFlight();
  const [beforeName, afterName] = translate(`reasons.why.${action}`, { name: '\n' }).split('\n');

  function finish(next?: (reason: string) => void): void {
    void run(async () => {
      try {
        if (reason.trim() !== '') {
          await save(reason.trim());
          toast.success(translate('reasons.added'));
        }
        onClose();
        next?.(reason.trim());
      } catch (error) {
        setFailure(describeFailedWrite(error, translate('reasons.failed')));
      }
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    finish();
  }

  return (
    <Modal title={translate('reasons.add')} onClose={() => isBusy || onClose()}>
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
            label={translate('reasons.label')}
            occasions={occasions}
            value={reason}
            onChange={setReason}
          />
          {failure && <Notice>{failure}</Notice>}
        </ModalBody>
        <ModalActions>
          <Button disabled={isBusy} onClick={onClose}>
            {translate('common.cancel')}
          </Button>
          {tell && (
            <Button variant="outlined" disabled={isBusy} onClick={() => finish(tell)}>
              {translate('reasons.tell.title')}
            </Button>
          )}
          <Button type="submit" variant="contained" disabled={isBusy || reason.trim() === ''}>
            {translate('common.save')}
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
