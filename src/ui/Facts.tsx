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
  // Two to a line where they fit, and never three.
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(max(260px, 40%), 100%), 1fr))',
  gridAutoFlow: 'dense',
  gap: '10px 24px',
  margin: 0,
  fontSize: '0.875rem',
  '> div': { display: 'grid', gridTemplateColumns: '104px minmax(0, 1fr)', columnGap: 8 },
  'dt, .secondary': { color: theme.vars.palette.text.secondary },
  '.secondary': { display: 'inline-block', maxWidth: '100%' },
  dd: { justifySelf: 'start', maxWidth: '100%', margin: 0, whiteSpace: 'pre-wrap' },
}));

/** Values, each with its label beside it. */
export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <List>
      {facts.map(({ label, value, isLong }) => (
        <div key={label} style={isLong ? { gridColumn: '1 / -1' } : undefined}>
          <dt>{label}</dt>
          <dd dir="auto">{value}</dd>
        </div>
      ))}
    </List>
  );
}
