import type { ReactNode } from 'react';
import type { Field } from '../../fields/field.ts';
import { UNKNOWN } from '../../ui/words.ts';

/** A field in full, as the drawer and dialogs show it. */
export function FieldValue<Item>({ field, item }: { field: Field<Item>; item: Item }): ReactNode {
  return field.text(item) === '' ? UNKNOWN : (field.detail ?? field.cell ?? field.text)(item);
}
