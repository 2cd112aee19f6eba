import type { SvgIconComponent } from '@mui/icons-material';
import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { toneStyle, type Tone } from './tone.ts';

const Frame = styled(Link)(({ theme: { vars } }) => ({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignContent: 'start',
  gap: '2px 12px',
  padding: '12px 14px',
  border: `1px solid ${vars.palette.divider}`,
  borderRadius: 10,
  backgroundColor: vars.palette.background.paper,
  color: vars.palette.text.secondary,
  fontSize: '0.8125rem',
  textDecoration: 'none',
  '&:hover': { borderColor: vars.palette.primary.main },
  svg: { gridRow: 'span 3', boxSizing: 'content-box', padding: 8, borderRadius: 8, fontSize: 20 },
  strong: { color: vars.palette.text.primary, fontSize: '0.9375rem', fontWeight: 650 },
  '.action': { marginTop: 4, color: vars.palette.primary.main, fontWeight: 600 },
  '.action::after': { content: '" →" / ""' },
}));

interface TaskCardProps {
  to: string;
  icon: SvgIconComponent;
  tone: Tone;
  /** What there is to do, such as "3 open cases". */
  title: string;
  detail: string;
  action: string;
}

/** One thing that needs doing, at the head of the dashboard. */
export function TaskCard({ to, icon: Icon, tone, title, detail, action }: TaskCardProps): ReactElement {
  return (
    <Frame to={to}>
      <Icon style={toneStyle(tone)} />
      <strong>{title}</strong> <span>{detail}</span> <span className="action">{action}</span>
    </Frame>
  );
}
