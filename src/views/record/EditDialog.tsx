import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { describeFailedWrite } from '../../dataProvider/errors.ts';
import { hasInput } from '../../fields/field.ts';
import type { FieldInput } from '../../fields/input.ts';
import { confirmLeaving } from '../../hooks/LeaveWarning.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import type { EditProps } from '../../resources/declaration.ts';
import { Modal, ModalActions, ModalBody } from '../../ui/Modal.tsx';
import { useRowList } from '../list/RowListBase.tsx';
import { DraftForm } from './DraftForm.tsx';
import { FormText } from './FormText.tsx';
import { useRowWrites } from '../writes/useRowWrites.ts';

export function EditDialog({ record, onClose }: EditProps): ReactElement {
  const { name, fields, texts, toastsSaveErrors } = useRowList().declaration;
  const { save } = useRowWrites();
  const toast = useToast();
  const [isBusy, run] = useSingleFlight();
  const [failure, setFailure] = useState<string>();
  const inputs = fields.filter(hasInput);
  const editable = inputs.filter(({ input }) => !(record && input.isFixed));

  const submit = (values: Record<string, string>): Promise<void> =>
    run(async () => {
      setFailure(undefined);
      try {
        await save(
          Object.fromEntries(editable.map(({ source }) => [source, values[source]?.trim() ?? ''])),
          record,
        );
        onClose();
      } catch (error) {
        (toastsSaveErrors ? toast.error : setFailure)(describeFailedWrite(error, 'Something went wrong.'));
      }
    });

  const [action, busyAction] = record ? ['Update', 'Updating...'] : ['Add', 'Adding...'];
  return (
    <Modal
      title={record ? texts.editTitle : texts.addTitle}
      onClose={() => !isBusy && confirmLeaving() && onClose()}
    >
      <DraftForm
        draftKey={`${name}.form`}
        stored={Object.fromEntries(inputs.map((field) => [field.source, record ? field.text(record) : '']))}
        onSubmit={submit}
      >
        <ModalBody>
          <Box sx={{ display: 'grid', gap: 2.5, mt: 1 }}>
            {inputs.map((field, index) => (
              <EditInput
                key={field.source}
                {...field}
                isLocked={!editable.includes(field)}
                isFirst={index === 0}
              />
            ))}
          </Box>
          {failure && (
            <Typography role="alert" color="error" variant="body2">
              {failure}
            </Typography>
          )}
        </ModalBody>
        <ModalActions>
          <Button disabled={isBusy} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained" disabled={isBusy}>
            {isBusy ? busyAction : action}
          </Button>
        </ModalActions>
      </DraftForm>
    </Modal>
  );
}

interface EditInputProps {
  source: string;
  input: FieldInput;
  isLocked: boolean;
  isFirst: boolean;
}

function EditInput({ source, input, isLocked, isFirst }: EditInputProps): ReactElement {
  const value = useWatch<Record<string, string | undefined>>({ name: source }) ?? '';
  if (isLocked) return <FormText source={source} label={input.label} readOnly />;
  const hint = input.warn?.(value) ?? (input.isFixed ? 'This cannot be changed later.' : false);
  return (
    <FormText
      source={source}
      label={input.label}
      validate={input.validate}
      helperText={hint}
      autoFocus={isFirst}
    />
  );
}
