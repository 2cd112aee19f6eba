import { Button, Typography } from '@mui/material';
import { type ReactElement } from 'react';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { grouped } from '../../i18n/index.ts';
import { ExportSlot } from '../slots/ExportSlot.tsx';
import { RelatedRows, useRelatedRows, type RelatedProps } from './RelatedRows.tsx';

export function RelatedDialog({ onClose, ...props }: RelatedProps & { onClose: () => void }): ReactElement {
  const { declaration, record, related } = props;
  const query = useRelatedRows(props);
  const rows = query.data;
  const name = declaration.nameOf(record);
  return (
    <Modal title={related.title} width="sm" closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary" sx={{ mt: -1.5 }}>
          <bdi>{name}</bdi>
          {rows?.length ? ` · ${related.label}: ${grouped(rows.length)}` : ''}
        </Typography>
        <RelatedRows related={related} query={query} />
      </ModalBody>
      <ModalActions>
        {related.isExportable && rows && (
          <ExportSlot title={`${name} ${related.label}`} fields={related.fields} rows={rows} />
        )}
        <Button onClick={onClose}>Close</Button>
      </ModalActions>
    </Modal>
  );
}
