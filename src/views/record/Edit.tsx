import { Button } from '@mui/material';
import { EditBase, useEditContext } from 'ra-core';
import type { ReactElement, ReactNode } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { SaveConflict } from '../writes/SaveConflict.ts';
import { useWrites } from '../writes/useWrites.ts';
import { FormDialog, type SaveMeta } from './FormDialog.tsx';
import { NoRecord } from './NoRecord.tsx';
import { useClose } from './useClose.ts';
import { useRecordQuery } from './useRecordQuery.ts';

export function Edit({ declaration }: { declaration: Declaration }): ReactNode {
  const queryOptions = useRecordQuery(declaration);
  const { isClosed, close } = useClose(declaration);
  const { save } = useWrites();
  if (isClosed) return null;

  const saveChanges = (changes: Partial<Row>, { opened, overrides }: SaveMeta): Promise<Row> =>
    save(declaration, changes, opened, overrides?.entryId).catch((error: unknown) => {
      if (error instanceof SaveConflict && error.saveAnyway && error.message === overrides?.message)
        return error.saveAnyway();
      throw error;
    });
  return (
    <EditBase<Row>
      disableAuthentication
      mutationMode="pessimistic"
      queryOptions={queryOptions}
      mutationOptions={{
        mutationFn: ({ data = {}, previousData, meta }) =>
          saveChanges(data, { opened: previousData as Row, ...(meta as SaveMeta) }),
        onSuccess: close,
      }}
    >
      <EditView declaration={declaration} onClose={close} />
    </EditBase>
  );
}

function EditView({ declaration, onClose }: { declaration: Declaration; onClose: () => void }): ReactElement {
  const { views, texts, noun } = declaration;
  const { record, error, refetch } = useEditContext<Row>();
  if (record) {
    if (views?.edit) return <views.edit record={record} onClose={onClose} />;
    return <FormDialog key={record.id} declaration={declaration} record={record} onClose={onClose} />;
  }
  return (
    <Modal title={texts.editTitle} onClose={onClose}>
      <ModalBody>
        <NoRecord noun={noun} error={error} onRetry={refetch} />
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>Close</Button>
      </ModalActions>
    </Modal>
  );
}
