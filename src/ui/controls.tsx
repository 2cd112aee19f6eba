import { Link, OutlinedInput, styled, type SxProps } from '@mui/material';
import type { ComponentProps, ReactElement } from 'react';

/** The native element's own props. `className`, `style` and `sx` go to the frame around it. */
export type ControlProps<Tag extends 'input' | 'select' | 'textarea'> = ComponentProps<Tag> & {
  sx?: SxProps;
};

/** As high as a button, where a form's inputs have room for a floating label. */
export const CompactInput = styled(OutlinedInput)(({ theme }) => ({
  height: 38,
  minWidth: 0,
  maxWidth: '100%',
  backgroundColor: theme.vars?.palette.background.paper,
  '& :is(input, select)': { height: '100%', padding: '0 10px', textOverflow: 'ellipsis' },
  '&.MuiInputBase-multiline': { height: 'auto', padding: '9px 10px' },
}));

const isInvalid = (props: { 'aria-invalid'?: unknown }): boolean => String(props['aria-invalid']) === 'true';

export function Input({
  className,
  style,
  sx,
  type,
  disabled,
  ...native
}: ControlProps<'input'>): ReactElement {
  return (
    <CompactInput
      {...{ className, style, sx, type, disabled }}
      error={isInvalid(native)}
      inputProps={native}
    />
  );
}

export function TextArea({
  className,
  style,
  sx,
  disabled,
  ...native
}: ControlProps<'textarea'>): ReactElement {
  return (
    <CompactInput
      {...{ className, style, sx, disabled }}
      multiline
      maxRows={11}
      error={isInvalid(native)}
      inputProps={native}
    />
  );
}

export const Label = styled('label')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'block',
  marginBottom: 4,
  fontWeight: theme.typography.fontWeightBold,
  lineHeight: 1.5,
}));

/** A link among words. An address may break anywhere. */
export const TextLink = styled(Link)({ overflowWrap: 'anywhere' }) as typeof Link;
