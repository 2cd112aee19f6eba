import { styled } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export interface Fact {
  label: string;
  value: ReactNode;
  /** Takes the whole width. */
  isLong?: boolean | undefined;
}

const List = styled('dl')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(220px, 100%), 1fr))',
  gap: 16,
  margin: 0,
  dt: { color: theme.vars.palette.text.secondary, fontSize: '0.8125rem' },
  dd: { margin: '2px 0 0', whiteSpace: 'pre-wrap' },
}));

export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <List>
      {facts.map(({ label, value, isLong }) => (
        <div key={label} style={isLong ? { gridColumn: '1 / -1' } : undefined}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </List>
  );
}
