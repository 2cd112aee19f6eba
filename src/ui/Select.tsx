import { NativeSelect, styled, type InputBaseComponentProps } from '@mui/material';
import type { ReactElement } from 'react';
import { CompactInput, type ControlProps } from './controls.tsx';

const WithArrow = styled(CompactInput)({
  '& .MuiNativeSelect-icon': { right: 4, color: 'inherit' },
  // MUI's own rule is three classes strong.
  '&&&& select': { boxSizing: 'border-box', paddingRight: 28 },
});

/** Native, so that a phone shows its own picker. */
export function Select({ className, style, sx, disabled, ...native }: ControlProps<'select'>): ReactElement {
  return (
    <NativeSelect
      {...{ className, style, sx, disabled }}
      input={<WithArrow inputProps={native as InputBaseComponentProps} />}
    />
  );
}
