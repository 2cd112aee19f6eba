import { Form } from 'ra-core';
import type { ReactElement, ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { useKeep, useKeptValue } from '../../hooks/keptWork.ts';
import { LeaveWarning } from '../../hooks/LeaveWarning.ts';
import { useTranslate } from '../../i18n/index.ts';

interface DraftFormProps<Values> {
  draftKey: string;
  stored: Values;
  onSubmit: (values: Values) => Promise<void>;
  children: ReactNode;
}

const NO_RECORD = {};

/** A form whose typing survives an expired session, and is not left behind without a question. */
export function DraftForm<Values extends FieldValues>(props: DraftFormProps<Values>): ReactElement {
  const { draftKey, stored, onSubmit, children } = props;
  const start = useKeptValue(draftKey, stored);
  return (
    <Form<FieldValues>
      noValidate
      disableInvalidFormNotification
      // The form starts from `stored`, and is not reset when the record around it is read again.
      record={NO_RECORD}
      defaultValues={start}
      onSubmit={(values: FieldValues) => onSubmit(values as Values)}
    >
      <Draft draftKey={draftKey} stored={stored} />
      {children}
    </Form>
  );
}

function Draft({ draftKey, stored }: { draftKey: string; stored: FieldValues }): ReactElement | false {
  const translate = useTranslate();
  const values = useWatch();
  useKeep(draftKey, values);
  const isChanged = Object.keys(stored).some(
    (name) => String(values[name] ?? '') !== String(stored[name] ?? ''),
  );
  return isChanged && <LeaveWarning message={translate('record.unsaved')} />;
}
