import { Button, Typography } from '@mui/material';
import { type ReactElement } from 'react';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { Slot } from '../slots/Slot.tsx';
import { RelatedRows, useRelatedRows, type RelatedProps } from './RelatedRows.tsx';

export function RelatedDialog({ onClose, ...props }: RelatedProps & { onClose: () => void }): ReactElement {
  const { declaration, record, related } = props;
  const { data: rows } = useRelatedRows(props);
  const name = declaration.nameOf(record);
  return (
    <Modal title={related.title} width="sm" closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary" sx={{ mt: -1.5 }}>
          {name}
        </Typography>
        <RelatedRows {...props} />
      </ModalBody>
      <ModalActions>
        {related.isExportable && rows && (
          <Slot
            name="relatedActions"
            with={{ title: `${name} ${related.label}`, fields: related.fields, rows }}
          />
        )}
        <Button onClick={onClose}>Close</Button>
      </ModalActions>
    </Modal>
  );
}
