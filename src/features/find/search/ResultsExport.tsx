import type { ReactElement } from 'react';
import type { SheetCell } from '../../../fields/field.ts';
import { messageKey, translate } from '../../../i18n/index.ts';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import type { ExportProps } from '../../../views/slots/feature.ts';
import { dateOf, isDayOnly, textsOf, titleOf, type Entry } from '../core/entry.ts';
import type { Answer } from './useAnswer.ts';

const RESULTS = { one: messageKey('find.export.one'), many: messageKey('find.export.many') };

const COLUMNS: ExportProps<Entry>['fields'] = [
  { label: messageKey('find.search.list'), text: ({ declaration }) => translate.declared(declaration.label) },
  { label: messageKey('find.export.title'), text: titleOf },
  { label: messageKey('find.export.author'), text: ({ authorName }) => authorName },
  { label: messageKey('find.export.email'), text: ({ author }) => author?.email ?? '' },
  {
    label: messageKey('find.export.date'),
    text: (entry) => dateOf(entry),
    sheetCell(entry: Entry): SheetCell {
      const { createdAt } = entry;
      if (createdAt === '') return null;
      const text = dateOf(entry);
      return isDayOnly(createdAt) ? { day: createdAt, text } : { instant: new Date(createdAt), text };
    },
  },
  {
    label: messageKey('find.export.text'),
    text: (entry) =>
      textsOf(entry)
        .map(({ label, text }) => `${translate.declared(label)}: ${text}`)
        .join('\n'),
  },
];

/** With a list unread, the button, the file's name and a column of the file all say so. */
export function ResultsExport({ answer: { results, partlyRead } }: { answer: Answer }): ReactElement {
  const gaps = {
    label: messageKey('find.export.gaps'),
    text: () => partlyRead.map(({ label }) => translate.declared(label)).join(', '),
  };
  const file =
    partlyRead.length === 0
      ? { title: messageKey('find.export.file'), fields: COLUMNS }
      : {
          title: messageKey('find.export.partFile'),
          label: messageKey('find.export.part'),
          fields: [...COLUMNS, gaps],
        };
  return <ExportSlot isPageAction noun={RESULTS} rows={results} {...file} />;
}
