import { Badge } from '../ui/Badge.tsx';
import type { Tone } from '../ui/tone.ts';
import { capitalise } from '../ui/words.ts';
import { choice } from './choices.ts';
import type { Field, FieldOptions } from './field.ts';

export const APPROVAL_STATUSES = ['pending', 'approved', 'rejected'];

const TONES = new Map<string, Tone>([
  ['pending', 'yellow'],
  ['approved', 'green'],
  ['rejected', 'red'],
  ['lost', 'red'],
  ['found', 'green'],
]);

export const status = (choices = APPROVAL_STATUSES, options?: FieldOptions): Field<{ status: string }> => ({
  ...choice(
    'status',
    'Status',
    choices.map((id) => ({ id, name: capitalise(id) })),
    { width: '104px', ...options },
  ),
  text: (item) => capitalise(item.status),
  cell: (item) => <Badge tone={TONES.get(item.status) ?? 'gray'}>{capitalise(item.status)}</Badge>,
});
