import { Box, Button, Typography } from '@mui/material';
import { useSaveContext } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Row } from '../../dataProvider/records.ts';
import { hasInput } from '../../fields/field.ts';
import { useKeptState } from '../../hooks/keptWork.ts';
import { confirmLeaving } from '../../hooks/LeaveWarning.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { describeFailedWrite } from '../../i18n/errors.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { SaveConflict } from '../writes/SaveConflict.ts';
import { DraftForm } from './DraftForm.tsx';
import { FormInputs } from './FormInputs.tsx';

export interface SaveMeta {
  /** The record as the form first showed it. */
  opened?: Row | undefined;
  /** The conflict that the admin has read, and chosen to save over. */
  overrides?: Pick<SaveConflict, 'message' | 'entryId'> | undefined;
}

interface FormDialogProps {
  declaration: Declaration;
  /** Absent when a record is being added. */
  record?: Row;
  onClose: () => void;
}

/** The form of `Create` and `Edit`. An edit saves only what the admin has changed. */
export function FormDialog({ declaration, record, onClose }: FormDialogProps): ReactElement {
  const translate = useTranslate();
  const { name, fields, createFields, texts, views } = declaration;
  const { save } = useSaveContext();
  const [isBusy, run] = useSingleFlight();
  const [failure, setFailure] = useState<Error>();
  const draftKey = `${name}.form.${record?.id ?? ''}`;
  const [opened] = useKeptState(`${draftKey}.record`, record);
  const inputs = opened ? fields.filter(hasInput) : createFields;
  const stored = Object.fromEntries(
    inputs.map(({ source, input }) => [source, opened ? input.format(opened) : '']),
  );

  const submit = (values: Record<string, string>, overrides?: SaveMeta['overrides']): Promise<void> =>
    run(async () => {
      const changes = inputs
        .filter(({ source }) => !opened || values[source] !== stored[source])
        .map(({ source, input }) => [source, input.parse(values[source] ?? '')] as const);
      setFailure(undefined);
      await save?.(Object.fromEntries(changes), {
        meta: { opened, overrides } satisfies SaveMeta,
        onError: setFailure,
      });
    });

  const SaveError = views?.saveError ?? ErrorText;
  const [action, busyAction] = record
    ? (['record.update', 'record.updating'] as const)
    : (['common.add', 'record.adding'] as const);
  return (
    <Modal
      title={translate.declared(record ? texts.editTitle : texts.addTitle)}
      onClose={() => !isBusy && confirmLeaving() && onClose()}
    >
      <DraftForm draftKey={draftKey} stored={stored} onSubmit={submit}>
        <ModalBody>
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 0.75, mt: 1 }}>
            <FormInputs declaration={declaration} inputs={inputs} record={opened} />
          </Box>
          {failure instanceof SaveConflict ? (
            <Conflict
              conflict={failure}
              onOverride={(values) => submit(values, { message: failure.message, entryId: failure.entryId })}
            />
          ) : (
            failure && <SaveError message={describeFailedWrite(failure, translate('record.failed'))} />
          )}
        </ModalBody>
        <ModalActions>
          <Button disabled={isBusy} onClick={onClose}>
            {translate('common.cancel')}
          </Button>
          <Button type="submit" variant="contained" disabled={isBusy}>
            {translate(isBusy ? busyAction : action)}
          </Button>
        </ModalActions>
      </DraftForm>
    </Modal>
  );
}

interface ConflictProps {
  conflict: SaveConflict;
  onOverride: (values: Record<string, string>) => Promise<void>;
}

function Conflict({ conflict, onOverride }: ConflictProps): ReactElement {
  const translate = useTranslate();
  const { handleSubmit } = useFormContext<Record<string, string>>();
  const override = handleSubmit((values) => onOverride(values));
  return (
    <Notice
      actions={
        conflict.saveAnyway && (
          <NoticeButton onClick={() => void override()}>{translate('record.saveAnyway')}</NoticeButton>
        )
      }
    >
      {conflict.message}
    </Notice>
  );
}

function ErrorText({ message }: { message: string }): ReactElement {
  return (
    <Typography role="alert" color="error" variant="body2">
      {message}
    </Typography>
  );
}
