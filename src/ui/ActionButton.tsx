import { Button, styled, type ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { ON_A_PHONE, visuallyHidden } from './styles.ts';

const Shrinking = styled(Button)({
  [ON_A_PHONE]: { minWidth: 36, minHeight: 36, padding: 0, '.label': visuallyHidden },
});

/** A button beside a page's heading. A phone shows only its icon, under the same name. */
export function ActionButton({ children, ...props }: ButtonProps): ReactElement {
  return (
    <Shrinking size="small" variant="outlined" {...props}>
      <span className="label">{children}</span>
    </Shrinking>
  );
}
