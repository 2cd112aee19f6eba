import { Button } from '@mui/material';
import { EditBase, useEditContext } from 'ra-core';
import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useParams } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { SaveConflict } from '../writes/SaveConflict.ts';
import { useWrites } from '../writes/useWrites.ts';
import { FormDialog, type SaveMeta } from './FormDialog.tsx';
import { NoRecord } from './NoRecord.tsx';
import { useClose } from './useClose.ts';
import { useRecordQuery } from './useRecordQuery.ts';

/** Back and Forward can lead from one record's form straight to another's. */
export function Edit({ declaration }: { declaration: Declaration }): ReactElement {
  return <EditOne key={useParams().id} declaration={declaration} />;
}

function EditOne({ declaration }: { declaration: Declaration }): ReactNode {
  const firstShown = useRef<Row>(undefined);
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
        mutationFn: ({ data = {}, meta }) =>
          saveChanges(data, { opened: firstShown.current, ...(meta as SaveMeta) }),
        onSuccess: close,
      }}
    >
      <EditView declaration={declaration} firstShownRef={firstShown} onClose={close} />
    </EditBase>
  );
}

interface EditViewProps {
  declaration: Declaration;
  /** A save is checked against the record as the form began with it, whatever has been read since. */
  firstShownRef: RefObject<Row | undefined>;
  onClose: () => void;
}

function EditView({ declaration, firstShownRef, onClose }: EditViewProps): ReactElement {
  const translate = useTranslate();
  const { views, texts, noun } = declaration;
  const { record, error, refetch } = useEditContext<Row>();
  useEffect(() => {
    firstShownRef.current ??= record;
  }, [firstShownRef, record]);
  if (record) {
    if (views?.edit) return <views.edit record={record} onClose={onClose} />;
    return <FormDialog declaration={declaration} record={record} onClose={onClose} />;
  }
  return (
    <Modal title={translate.declared(texts.editTitle)} onClose={onClose}>
      <ModalBody>
        <NoRecord noun={noun} error={error} onRetry={refetch} />
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>{translate('common.close')}</Button>
      </ModalActions>
    </Modal>
  );
}
