import type { ReactElement } from 'react';
import type { Entry, Outcome } from '../../dataProvider/journal/entries.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ACTION_WORDS, actionLabel, OUTCOME_WORDS } from './entryWords.ts';

const TONES = { done: 'green', refused: 'red', unknown: 'yellow' } as const;

export function ActionBadge(entry: Pick<Entry, 'action' | 'outcome'>): ReactElement {
  return (
    <Badge tone={entry.outcome === 'done' ? ACTION_WORDS[entry.action].tone : 'gray'}>
      {actionLabel(entry)}
    </Badge>
  );
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactElement {
  return <Badge tone={TONES[outcome]}>{OUTCOME_WORDS[outcome]}</Badge>;
}
