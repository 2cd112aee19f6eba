import type { SvgIconComponent } from '@mui/icons-material';
import RejectedIcon from '@mui/icons-material/CancelOutlined';
import ApprovedIcon from '@mui/icons-material/CheckCircleOutlined';
import PendingIcon from '@mui/icons-material/HourglassEmpty';
import { styled, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { Link } from 'react-router';
import { toneStyle, type Tone } from './tone.ts';
import { capitalise, grouped } from './words.ts';

export interface Tile {
  label: string;
  /** Undefined while it loads. */
  value: number | undefined;
  icon: SvgIconComponent;
  tone: Tone;
  /** The rows that it counts, where the admin has a list of them. */
  to?: string | undefined;
  note?: string | undefined;
}

export const STATUS_LOOKS = {
  pending: { icon: PendingIcon, tone: 'yellow' },
  approved: { icon: ApprovedIcon, tone: 'green' },
  rejected: { icon: RejectedIcon, tone: 'red' },
} as const;

type Status = keyof typeof STATUS_LOOKS;

export const statusTiles = (
  counts: Record<Status, number> | undefined,
  addressOf?: (status: Status) => string,
): Tile[] =>
  (Object.keys(STATUS_LOOKS) as Status[]).map((status) => ({
    label: capitalise(status),
    value: counts?.[status],
    to: addressOf?.(status),
    ...STATUS_LOOKS[status],
  }));

/** One card, ruled into cells. */
const Grid = styled('ul')(
  ({
    theme: {
      vars: { palette },
      breakpoints,
    },
  }) => ({
    display: 'flex',
    flexWrap: 'wrap',
    gap: 1,
    margin: '0 0 20px',
    padding: 0,
    overflow: 'hidden',
    border: `1px solid ${palette.divider}`,
    borderRadius: 10,
    backgroundColor: palette.divider,
    listStyle: 'none',
    li: { display: 'grid', flex: '1 1 0', backgroundColor: palette.background.paper },
    'li > *': {
      display: 'grid',
      gridTemplateColumns: 'auto 1fr',
      alignContent: 'start',
      alignItems: 'center',
      gap: '4px 8px',
      padding: '12px 14px',
      color: 'inherit',
      textDecoration: 'none',
      outlineOffset: -3,
    },
    'a:hover': { backgroundColor: palette.action.hover, '.value': { color: palette.primary.main } },
    svg: { boxSizing: 'content-box', padding: 3, borderRadius: 6, fontSize: 15 },
    '.label': { color: palette.text.secondary, fontSize: '0.8125rem', whiteSpace: 'nowrap' },
    '.value, small': { gridColumn: '1 / -1' },
    '.value': {
      height: 30,
      fontSize: '1.5rem',
      fontWeight: 650,
      letterSpacing: '-0.02em',
      lineHeight: '30px',
    },
    '.value:empty': { width: 56, borderRadius: 6, backgroundColor: palette.action.hover },
    small: { marginTop: -4, color: palette.text.secondary, fontSize: '0.75rem' },
    [breakpoints.down('lg')]: { '&:has(li:nth-of-type(5)) li': { flexBasis: '30%' } },
    [breakpoints.down('sm')]: {
      '&&:has(li:nth-of-type(4)) li': { flexBasis: '40%' },
      'li > *': { paddingInline: 11 },
    },
  }),
);

export function Tiles({ title, tiles }: { title?: string; tiles: Tile[] }): ReactElement {
  const titleId = useId();
  return (
    <section aria-labelledby={title && titleId}>
      {title && (
        <Typography id={titleId} variant="h2" sx={{ mb: 1 }}>
          {title}
        </Typography>
      )}
      <Grid aria-busy={tiles.some(({ value }) => value === undefined)}>
        {tiles.map(({ label, value, icon: Icon, tone, to, note }) => {
          const content = (
            <>
              <Icon style={toneStyle(tone)} />
              <span className="label">{label}</span>{' '}
              <span className="value">{value === undefined ? null : grouped(value)}</span>
              {note && <small> {note}</small>}
            </>
          );
          return <li key={label}>{to ? <Link to={to}>{content}</Link> : <div>{content}</div>}</li>;
        })}
      </Grid>
    </section>
  );
}
