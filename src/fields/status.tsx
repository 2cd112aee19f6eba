import { Badge } from '../ui/Badge.tsx';
import type { Tone } from '../ui/tone.ts';
import { capitalise } from '../ui/words.ts';
import type { Field } from './field.ts';

export const APPROVAL_STATUSES = ['pending', 'approved', 'rejected'];

const TONES = new Map<string, Tone>([
  ['pending', 'yellow'],
  ['approved', 'green'],
  ['rejected', 'red'],
  ['lost', 'red'],
  ['found', 'green'],
]);

export const status = (): Field<{ status: string }> => ({
  source: 'status',
  label: 'Status',
  width: '104px',
  text: (item) => capitalise(item.status),
  cell: (item) => <Badge tone={TONES.get(item.status) ?? 'gray'}>{capitalise(item.status)}</Badge>,
});
