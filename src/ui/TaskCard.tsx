import type { SvgIconComponent } from '@mui/icons-material';
import { Paper } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { toneStyle, type Tone } from './tone.ts';
import './TaskCard.css';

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
    <Paper variant="outlined" component={Link} className="TaskCard" to={to}>
      <Icon style={toneStyle(tone)} />
      <strong>{title}</strong> <span>{detail}</span> <span className="action">{action}</span>
    </Paper>
  );
}
