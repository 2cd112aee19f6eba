import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';

type FormTextProps = Omit<TextInputProps, 'validate'> & {
  /** Marks the input as required too. */
  validate?: (value: string) => string | undefined;
};

/** react-admin's input, except that a cleared one holds '' and not null. */
export function FormText({ validate, ...props }: FormTextProps): ReactElement {
  return (
    <TextInput
      variant="outlined"
      size="medium"
      margin="none"
      helperText={false}
      parse={(value: string) => value}
      validate={validate && ((value: string | undefined) => validate(value ?? ''))}
      slotProps={{ htmlInput: { 'aria-required': validate !== undefined, readOnly: props.readOnly } }}
      {...props}
    />
  );
}
