import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Key } from '../../ui/Key.tsx';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { HOLD_MS } from './hold.ts';
import { KEYS } from './keys.ts';

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  return (
    <Modal title={translate('review.keys.title')} closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <PlainTable
          label={translate('review.keys.table')}
          header={[translate('review.keys.key'), translate('review.keys.does')]}
          rows={KEYS.map(({ key, does }) => [<Key key={key}>{key}</Key>, translate(does)])}
        />
        <Typography variant="body2" color="textSecondary">
          {translate('review.keys.hold', { count: HOLD_MS / 1000 })}
        </Typography>
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          {translate('common.close')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
