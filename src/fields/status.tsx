import { messageKey, translate, type MessageKey } from '../i18n/index.ts';
import { inEnglish } from '../i18n/inEnglish.ts';
import { Badge } from '../ui/Badge.tsx';
import type { Tone } from '../ui/tone.ts';
import { capitalise } from '../ui/words.ts';
import { choice } from './choices.ts';
import type { Field, FieldOptions } from './field.ts';

export const APPROVAL_STATUSES = ['pending', 'approved', 'rejected'];

const KNOWN = new Map<string, { name: MessageKey; tone: Tone }>([
  ['pending', { name: 'fields.pending', tone: 'yellow' }],
  ['approved', { name: 'fields.approved', tone: 'green' }],
  ['rejected', { name: 'fields.rejected', tone: 'red' }],
  ['lost', { name: 'fields.lost', tone: 'red' }],
  ['found', { name: 'fields.found', tone: 'green' }],
]);

/** Any other status is the platform's own word, and passes as it is. */
function nameIn(language: (key: MessageKey) => string, id: string): string {
  const known = KNOWN.get(id);
  return known ? language(known.name) : capitalise(id);
}

export const statusName = (id: string): string => nameIn(translate, id);

export const status = (choices = APPROVAL_STATUSES, options?: FieldOptions): Field<{ status: string }> => ({
  ...choice(
    'status',
    messageKey('fields.status'),
    choices.map((id) => ({ id, name: nameIn(messageKey, id) })),
    { width: '104px', ...options },
  ),
  text: (item) => statusName(item.status),
  sheetCell: (item) => nameIn(inEnglish, item.status),
  cell: (item) => <Badge tone={KNOWN.get(item.status)?.tone ?? 'gray'}>{statusName(item.status)}</Badge>,
});
