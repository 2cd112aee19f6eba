import { Box } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Card } from '../../ui/Card.tsx';
import { SectionTitle } from '../../ui/SectionTitle.ts';
import { wrappingRow } from '../../ui/styles.ts';

interface SectionProps {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One card of the watch's page. */
export function Section({ title, actions, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Card
      as="section"
      aria-labelledby={titleId}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: 2 }}
    >
      <Box sx={wrappingRow}>
        <SectionTitle id={titleId} sx={{ m: 0, mr: 'auto' }}>
          {title}
        </SectionTitle>
        {actions}
      </Box>
      {children}
    </Card>
  );
}
