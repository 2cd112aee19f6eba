import type { ReactElement } from 'react';
import type { Outcome } from '../../dataProvider/journal/entries.ts';
import { Badge } from '../../ui/Badge.tsx';
import { OUTCOME_WORDS } from './entryWords.ts';

const TONES = { done: 'green', refused: 'gray', unknown: 'yellow' } as const;

export function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactElement {
  return <Badge tone={TONES[outcome]}>{OUTCOME_WORDS[outcome]}</Badge>;
}
