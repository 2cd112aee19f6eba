import type { SvgIconComponent } from '@mui/icons-material';
import RejectedIcon from '@mui/icons-material/CancelOutlined';
import ApprovedIcon from '@mui/icons-material/CheckCircleOutlined';
import PendingIcon from '@mui/icons-material/HourglassEmpty';
import { styled, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { toneStyle, type Tone } from '../ui/tone.ts';

export interface Tile {
  label: string;
  /** Undefined while it loads. */
  value: number | undefined;
  icon: SvgIconComponent;
  tone: Tone;
}

export const STATUS_LOOKS = {
  pending: { icon: PendingIcon, tone: 'yellow' },
  approved: { icon: ApprovedIcon, tone: 'green' },
  rejected: { icon: RejectedIcon, tone: 'red' },
} as const;

export const statusTiles = (counts: Record<keyof typeof STATUS_LOOKS, number> | undefined): Tile[] => [
  { label: 'Pending', value: counts?.pending, ...STATUS_LOOKS.pending },
  { label: 'Approved', value: counts?.approved, ...STATUS_LOOKS.approved },
  { label: 'Rejected', value: counts?.rejected, ...STATUS_LOOKS.rejected },
];

const Grid = styled('ul')(
  ({
    theme: {
      vars: { palette },
      breakpoints,
    },
  }) => ({
    display: 'grid',
    gridTemplateColumns: 'repeat(var(--columns), minmax(0, 1fr))',
    gap: 12,
    margin: '0 0 24px',
    padding: 0,
    listStyle: 'none',
    li: {
      display: 'grid',
      gridTemplateColumns: 'minmax(0, 1fr) auto',
      alignItems: 'center',
      padding: '14px 16px',
      border: `1px solid ${palette.divider}`,
      borderRadius: 12,
      backgroundColor: palette.background.paper,
    },
    '.label': { color: palette.text.secondary, fontSize: '0.875rem' },
    '.value': {
      gridRow: 2,
      height: 36,
      fontSize: '1.625rem',
      fontWeight: 700,
      letterSpacing: '-0.02em',
      lineHeight: '36px',
    },
    '.value:empty': { width: 56, borderRadius: 8, backgroundColor: palette.action.hover },
    svg: { gridArea: '1 / 2 / 3', boxSizing: 'content-box', padding: 9, borderRadius: 10 },
    [breakpoints.down('sm')]: {
      gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
      gap: 8,
      '.label': { gridColumn: '1 / -1' },
      svg: { gridArea: '2 / 2', padding: 6, fontSize: 20 },
    },
  }),
);

export function Tiles({ title, tiles }: { title?: string; tiles: Tile[] }): ReactElement {
  const titleId = useId();
  const columns = { '--columns': tiles.length > 4 ? 3 : tiles.length } as object;
  return (
    <section aria-labelledby={title && titleId}>
      {title && (
        <Typography id={titleId} variant="h2" sx={{ mb: 1.25 }}>
          {title}
        </Typography>
      )}
      <Grid style={columns} aria-busy={tiles.some(({ value }) => value === undefined)}>
        {tiles.map(({ label, value, icon: Icon, tone }) => (
          <li key={label}>
            <span className="label">{label}</span> <span className="value">{value}</span>
            <Icon style={toneStyle(tone)} />
          </li>
        ))}
      </Grid>
    </section>
  );
}
