import type { HTMLAttributes, ReactElement } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';

export type FormTextProps = Omit<TextInputProps, 'validate' | 'inputMode'> & {
  /** Marks the input as required too, unless `isRequired` says otherwise. */
  validate?: (value: string) => string | undefined;
  inputMode?: HTMLAttributes<HTMLElement>['inputMode'];
};

/** react-admin's input, except that a cleared one holds '' and not null. */
export function FormText({
  validate,
  isRequired = validate !== undefined,
  inputMode,
  ...props
}: FormTextProps): ReactElement {
  return (
    <TextInput
      variant="outlined"
      size="medium"
      margin="none"
      helperText={false}
      parse={(value: string) => value}
      validate={validate && ((value: string | undefined) => validate(value ?? ''))}
      slotProps={{
        inputLabel: { shrink: props.type?.startsWith('date') || undefined },
        htmlInput: { 'aria-required': isRequired, readOnly: props.readOnly, inputMode, dir: 'auto' },
      }}
      {...props}
    />
  );
}
