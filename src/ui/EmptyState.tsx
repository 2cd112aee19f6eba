import type { SvgIconComponent } from '@mui/icons-material';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  icon: SvgIconComponent;
  title: string;
  /** What to do next. */
  advice: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, advice, children }: EmptyStateProps): ReactElement {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 0.75, px: 2, fontSize: 'body1.fontSize' }}>
      <Icon sx={{ fontSize: 32, color: 'outline' }} />
      <Box component="strong" sx={{ color: 'text.primary', typography: 'h2' }}>
        {title}
      </Box>
      <span>{advice}</span>
      {children}
    </Box>
  );
}
