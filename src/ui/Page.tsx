import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ON_A_PHONE, wrappingRow } from './styles.ts';
import { usePageTitle } from './usePageTitle.ts';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Beside the heading, or under it on a narrow screen. */
  tabs?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

const head = {
  ...wrappingRow,
  minHeight: 36,
  mb: 1.5,
  columnGap: 2.5,
  // A subtitle wraps before the actions do.
  [ON_A_PHONE]: { columnGap: 1, '> :first-of-type': { flex: '1 1 160px' } },
};

export function Page({ title, subtitle, tabs, actions, children }: PageProps): ReactElement {
  usePageTitle(title);
  return (
    <>
      <Box sx={head}>
        <div>
          <Typography variant="h1" dir="auto">
            {title}
          </Typography>
          {subtitle && <Typography color="textSecondary">{subtitle}</Typography>}
        </div>
        {tabs}
        <Box sx={{ ...wrappingRow, ml: 'auto' }}>{actions}</Box>
      </Box>
      {children}
    </>
  );
}
