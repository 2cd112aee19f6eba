import type { ReactElement } from 'react';
import type { InputField } from '../../fields/field.ts';
import type { Control } from '../../fields/input.ts';
import { useTranslate } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { FormText, type FormTextProps } from './FormText.tsx';

const FormPicker = deferred(async () => (await import('./FormPicker.tsx')).FormPicker, {
  placeholder: null,
  onlyWhenUsed: true,
});

// A number is typed as text: the browser's own number box would pass a mistyped one off as a blank.
const TEXT_PROPS: Partial<Record<Control['kind'], Partial<FormTextProps>>> = {
  longText: { multiline: true, minRows: 3 },
  tel: { type: 'tel', inputMode: 'tel' },
  email: { inputMode: 'email' },
  url: { inputMode: 'url' },
  number: { inputMode: 'decimal' },
  date: { type: 'date' },
  'datetime-local': { type: 'datetime-local' },
};

interface FormInputProps extends Pick<FormTextProps, 'helperText' | 'readOnly' | 'autoFocus'> {
  field: InputField;
  /** What the record had when the form opened. */
  stored: string | undefined;
}

export function FormInput({ field: { source, input }, stored, ...rest }: FormInputProps): ReactElement {
  const translate = useTranslate();
  const { label, control, isRequired } = input;
  // The platform may hold a value that breaks our limits, and that must not stop a change to another field.
  const validate = (text: string): string | undefined =>
    rest.readOnly || (text !== '' && text === stored) ? undefined : input.validate(text);
  const props = { source, label: translate.declared(label), isRequired, validate, ...rest };
  if (control.kind === 'choice' || control.kind === 'reference')
    return <FormPicker control={control} {...props} />;
  return <FormText {...props} {...TEXT_PROPS[control.kind]} />;
}
