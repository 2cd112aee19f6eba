import { Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ReasonField } from './ReasonField.tsx';
import type { RejectQuestion } from './WritesContext.ts';

/** Asks before a rejection that does harm beyond its own record. */
export function RejectDialog({
  name,
  warning,
  reject,
  onClose,
}: RejectQuestion & { onClose: () => void }): ReactElement {
  const [reason, setReason] = useState('');
  return (
    <Modal title="Are you sure?" onClose={onClose}>
      <ModalBody>
        <Typography sx={{ fontWeight: 600 }}>
          <bdi>{name}</bdi>
        </Typography>
        <Notice tone="yellow">{warning}</Notice>
        <ReasonField action="rejected" value={reason} onChange={setReason} />
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="contained"
          color="error"
          onClick={() => {
            onClose();
            reject(reason.trim() || undefined);
          }}
        >
          Reject
        </Button>
      </ModalActions>
    </Modal>
  );
}
