import type { SvgIconComponent } from '@mui/icons-material';
import RejectedIcon from '@mui/icons-material/CancelOutlined';
import ApprovedIcon from '@mui/icons-material/CheckCircleOutlined';
import PendingIcon from '@mui/icons-material/HourglassEmpty';
import { useId, type ReactElement } from 'react';
import { Link } from 'react-router';
import { grouped, translate } from '../i18n/index.ts';
import { Card } from './Card.tsx';
import { SectionTitle } from './SectionTitle.ts';
import { toneStyle, type Tone } from './tone.ts';
import './Tiles.css';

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
    label: translate(`shell.status.${status}`),
    value: counts?.[status],
    to: addressOf?.(status),
    ...STATUS_LOOKS[status],
  }));

export function Tiles({ title, tiles }: { title?: string; tiles: Tile[] }): ReactElement {
  const titleId = useId();
  return (
    <section aria-labelledby={title && titleId}>
      {title && <SectionTitle id={titleId}>{title}</SectionTitle>}
      <Card as="ul" className="Tiles" aria-busy={tiles.some(({ value }) => value === undefined)}>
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
      </Card>
    </section>
  );
}
