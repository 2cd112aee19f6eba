import type { SheetCell } from '../../../fields/field.ts';
import type { ExportProps } from '../../../views/slots/feature.ts';
import { isDayOnly, textsOf, titleOf, type Entry } from '../core/entry.ts';
import { dateOf } from '../entries/dateOf.ts';

export const resultColumns: ExportProps<Entry>['fields'] = [
  { label: 'List', text: ({ declaration }) => declaration.label },
  { label: 'Title', text: titleOf },
  { label: 'Author', text: ({ authorName }) => authorName },
  { label: 'Email', text: ({ author }) => author?.email ?? '' },
  {
    label: 'Date',
    text: dateOf,
    sheetCell(entry: Entry): SheetCell {
      const { createdAt } = entry;
      if (createdAt === '') return null;
      const text = dateOf(entry);
      return isDayOnly(createdAt) ? { day: createdAt, text } : { instant: new Date(createdAt), text };
    },
  },
  {
    label: 'Text',
    text: (entry) =>
      textsOf(entry)
        .map(({ label, text }) => `${label}: ${text}`)
        .join('\n'),
  },
];
