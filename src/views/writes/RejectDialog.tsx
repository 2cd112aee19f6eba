import { Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ReasonField } from './reasons/ReasonField.tsx';
import type { RejectQuestion } from './WritesContext.ts';

/** Asks before a rejection that does harm beyond its own record. */
export function RejectDialog({
  name,
  warning,
  occasion,
  reject,
  onClose,
}: RejectQuestion & { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const [reason, setReason] = useState('');
  return (
    <Modal title={translate('writes.sure')} onClose={onClose}>
      <ModalBody>
        <Typography sx={{ fontWeight: 'bold' }}>
          <bdi>{name}</bdi>
        </Typography>
        <Notice tone="yellow">{warning}</Notice>
        <ReasonField occasions={[occasion]} value={reason} onChange={setReason} />
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          {translate('common.cancel')}
        </Button>
        <Button
          variant="contained"
          color="error"
          onClick={() => {
            onClose();
            reject(reason.trim() || undefined);
          }}
        >
          {translate('common.reject')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
