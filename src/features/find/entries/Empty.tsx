import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const frame = {
  px: 2,
  py: 6,
  borderTop: 1,
  borderColor: 'divider',
  fontSize: '0.875rem',
  textAlign: 'center',
};

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Box className="empty" sx={frame}>
      <strong>{title}</strong>
      <Box sx={{ maxWidth: '60ch', mx: 'auto', mt: 0.5, color: 'text.secondary' }}>{children}</Box>
    </Box>
  );
}
