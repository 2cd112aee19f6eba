import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Key } from '../../ui/Key.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { HOLD_MS } from './hold.ts';
import { KEYS } from './keys.ts';

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Modal title="Keyboard shortcuts" closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <PlainTable
          label="Keys"
          header={['Key', 'What it does']}
          rows={KEYS.map(({ key, does }) => [<Key key={key}>{key}</Key>, does])}
        />
        <Typography variant="body2" color="textSecondary">
          A decision is sent after {HOLD_MS / 1000} seconds, or as soon as you leave this screen.
        </Typography>
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          Close
        </Button>
      </ModalActions>
    </Modal>
  );
}
