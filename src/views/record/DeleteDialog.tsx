import { Button, Typography } from '@mui/material';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useApi } from '../../hooks/useApi.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { occasionOf } from '../writes/reasons/occasions.ts';
import { ReasonField } from '../writes/reasons/ReasonField.tsx';
import { useWrites } from '../writes/useWrites.ts';
import type { RecordProps } from './RecordThumbnail.tsx';

interface DeleteDialogProps extends RecordProps {
  onClose: () => void;
  onDeleted?: () => void;
}

export function DeleteDialog({ declaration, record, onClose, onDeleted }: DeleteDialogProps): ReactElement {
  const translate = useTranslate();
  const { name, noun, nameOf, texts, deleteImpact } = declaration;
  const { remove } = useWrites();
  const [isBusy, run] = useSingleFlight();
  // The delete is checked against the row that the admin was asked about, whatever has been read since.
  const [asked] = useState(record);
  const [reason, setReason] = useState('');
  const api = useApi();
  const impact = useQuery({
    queryKey: ['deleteImpact', name, record.id],
    queryFn: deleteImpact ? ({ signal }) => deleteImpact(api, record, signal) : skipToken,
    gcTime: 0,
  });
  const count = impact.isLoading ? translate('record.counting') : impact.data;

  async function confirm(): Promise<void> {
    const isDeleted = await remove(declaration, asked, reason);
    onClose();
    if (isDeleted) onDeleted?.();
  }

  return (
    <Modal title={translate('record.sure')} onClose={() => isBusy || onClose()}>
      <ModalBody>
        <div>
          <Typography>{translate('record.willDelete', { noun: translate.declared(noun.one) })}</Typography>
          <Typography sx={{ mt: 1, fontWeight: 'bold' }}>
            <bdi>{nameOf(asked)}</bdi>
          </Typography>
        </div>
        {(count ?? texts.deleteWarning) && (
          <Notice tone="yellow">
            <span>{count}</span> <span>{texts.deleteWarning && translate.declared(texts.deleteWarning)}</span>
          </Notice>
        )}
        {impact.isError && (
          <LoadError
            what={translate('record.whatItHas', { noun: translate.declared(noun.one) })}
            error={impact.error}
            onRetry={impact.refetch}
          />
        )}
        <ReasonField occasions={[occasionOf(name, 'delete')]} value={reason} onChange={setReason} />
      </ModalBody>
      <ModalActions>
        <Button autoFocus disabled={isBusy} onClick={onClose}>
          {translate('common.cancel')}
        </Button>
        <Button
          variant="contained"
          color="error"
          disabled={isBusy || impact.isLoading}
          onClick={() => void run(confirm)}
        >
          {translate('common.delete')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
