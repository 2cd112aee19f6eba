import type { ReactElement } from 'react';
import { Button, type ButtonProps } from './Button.tsx';
import { ON_A_PHONE, visuallyHidden } from './styles.ts';

const iconOnly = {
  [ON_A_PHONE]: { minWidth: 36, minHeight: 36, p: 0, '.label': visuallyHidden },
};

/** A button beside a page's heading. A phone shows only its icon, under the same name. */
export function ActionButton({ children, ...props }: ButtonProps): ReactElement {
  return (
    <Button size="small" variant="outlined" sx={iconOnly} {...props}>
      <span className="label">{children}</span>
    </Button>
  );
}
