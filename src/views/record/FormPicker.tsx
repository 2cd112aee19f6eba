import type { ReactElement, ReactNode } from 'react';
import { AutocompleteInput, ReferenceInput, SelectInput } from 'react-admin';
import type { Control } from '../../fields/input.ts';
import { useTranslate } from '../../i18n/index.ts';

interface FormPickerProps {
  control: Extract<Control, { kind: 'choice' | 'reference' }>;
  source: string;
  label: string;
  validate: (text: string) => string | undefined;
  helperText?: ReactNode;
  readOnly?: boolean;
}

/** react-admin's inputs for choosing, drawn like `FormText`. */
export function FormPicker({
  control,
  source,
  label,
  validate,
  helperText,
  readOnly,
}: FormPickerProps): ReactElement {
  const translate = useTranslate();
  const props = {
    label,
    helperText,
    readOnly,
    variant: 'outlined',
    size: 'medium',
    margin: 'none',
    parse: (id: string | null) => id ?? '',
    validate: (id: string | undefined) => validate(id ?? ''),
  } as const;
  if (control.kind === 'choice') {
    const choices = control.choices.map(({ id, name }) => ({ id, name: translate.declared(name) }));
    return <SelectInput source={source} choices={choices} translateChoice={false} {...props} />;
  }
  return (
    <ReferenceInput source={source} reference={control.resource}>
      <AutocompleteInput filterToQuery={(search) => ({ search })} {...props} />
    </ReferenceInput>
  );
}
