import type { ReactElement, ReactNode } from 'react';
import type { Action, Outcome } from '../dataProvider/journal/entries.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatInstant } from '../ui/dates.ts';
import type { Tone } from '../ui/tone.ts';
import { actionLabel, outcomeLabel, type Deed } from './entryWords.ts';

const OUTCOME_TONES: Record<Outcome, Tone> = { done: 'green', refused: 'red', unknown: 'yellow' };
const ACTION_TONES: Partial<Record<Action, Tone>> = { approve: 'green', reject: 'red', delete: 'red' };

export const toneOf = ({ action, outcome }: Deed): Tone =>
  outcome === 'done' ? (ACTION_TONES[action] ?? 'blue') : 'gray';

export function ActionBadge({ entry }: { entry: Deed }): ReactElement {
  return <Badge tone={toneOf(entry)}>{actionLabel(entry)}</Badge>;
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactElement {
  return <Badge tone={OUTCOME_TONES[outcome]}>{outcomeLabel(outcome)}</Badge>;
}

export const Moment = ({ at }: { at: string | null }): ReactNode =>
  at && <time dateTime={at}>{formatInstant(at)}</time>;
