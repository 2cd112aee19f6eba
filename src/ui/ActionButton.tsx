import { Button, type ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import './ActionButton.css';

/** A button beside a page's heading. A phone shows only its icon, under the same name. */
export function ActionButton({ children, ...props }: ButtonProps): ReactElement {
  return (
    <Button size="small" variant="outlined" className="ActionButton" {...props}>
      <span className="label">{children}</span>
    </Button>
  );
}
