import School from '@mui/icons-material/School';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';

export function Logo({ size = 30 }: { size?: number }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: size,
        height: size,
        borderRadius: 1,
        bgcolor: 'primary.main',
        color: 'primary.contrastText',
      }}
    >
      <School sx={{ fontSize: size * 0.62 }} />
    </Box>
  );
}
