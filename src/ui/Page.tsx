import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { wrappingRow } from './styles.ts';
import { usePageTitle } from './usePageTitle.ts';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, actions, children }: PageProps): ReactElement {
  usePageTitle(title);
  return (
    <>
      <Box sx={{ ...wrappingRow, justifyContent: 'space-between', minHeight: 36, mb: 1.5, rowGap: 1.5 }}>
        <div>
          <Typography variant="h1">{title}</Typography>
          {subtitle && <Typography color="textSecondary">{subtitle}</Typography>}
        </div>
        <Box sx={wrappingRow}>{actions}</Box>
      </Box>
      {children}
    </>
  );
}
