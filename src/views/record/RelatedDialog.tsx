import { Button, Typography } from '@mui/material';
import { type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { ExportSlot } from '../slots/ExportSlot.tsx';
import { RelatedRows, useRelatedRows, type RelatedProps } from './RelatedRows.tsx';

export function RelatedDialog({ onClose, ...props }: RelatedProps & { onClose: () => void }): ReactElement {
  const { declaration, record, related } = props;
  const translate = useTranslate();
  const read = useRelatedRows(props);
  const { rows, isProvisional } = read;
  const name = declaration.nameOf(record);
  const label = translate.declared(related.label);
  return (
    <Modal title={translate.declared(related.title)} width="sm" closesOnOutsideClick onClose={onClose}>
      <ModalBody>
        <Typography color="textSecondary" sx={{ mt: -1.5 }}>
          <bdi>{name}</bdi>
          {rows?.length ? ` · ${translate('list.labelled', { label, value: rows.length })}` : ''}
        </Typography>
        <RelatedRows related={related} read={read} />
      </ModalBody>
      <ModalActions>
        {related.isExportable && rows && !isProvisional && (
          <ExportSlot title={`${name} ${label}`} fields={related.fields} rows={rows} />
        )}
        <Button onClick={onClose}>{translate('common.close')}</Button>
      </ModalActions>
    </Modal>
  );
}
