import { Paper, type PaperProps } from '@mui/material';
import type { ElementType, ReactElement } from 'react';

/** Paper, since MUI's `Card` hides its overflow, and so nothing in it could be sticky. */
export function Card({ as = 'div', style, ...props }: PaperProps & { as?: ElementType }): ReactElement {
  return <Paper variant="outlined" component={as} style={{ minWidth: 0, ...style }} {...props} />;
}
