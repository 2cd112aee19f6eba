import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { listed, type MessageKey, messageKey, useTranslate } from '../../i18n/index.ts';
import { Notice } from '../../ui/Notice.tsx';
import { inEnglish } from '../../i18n/inEnglish.ts';
import { shorten } from '../../ui/words.ts';
import { useRowList } from '../../views/list/rowList.ts';
import { quotedList } from './compare/locateColumns.ts';
import type { ImportPlan, Values } from './compare/planImport.ts';
import { Group } from './Group.tsx';

/** What needs the admin's attention comes first. */
export function ImportPreview({
  plan: { add, duplicates, invalid, unread },
}: {
  plan: ImportPlan;
}): ReactElement {
  const translate = useTranslate();
  const { declaration } = useRowList();
  const columns = declaration.createFields;
  // A file of invalid lines is corrected and imported again, so it is headed as any export is.
  const headed = (...last: MessageKey[]): { header: string[]; fileHeader: string[] } => {
    const labels = [messageKey('sheets.line'), ...columns.map(({ label }) => label), ...last];
    return { header: labels.map((label) => translate.declared(label)), fileHeader: labels.map(inEnglish) };
  };
  const fixed = columns.flatMap(({ label, input }) => (input.isFixed ? translate.declared(label) : []));
  const warned = add.filter(({ warnings }) => warnings.length > 0);
  const cells = ({ line, values }: { line: number; values: Values }): (string | number)[] => [
    line,
    ...columns.map(({ source }) => values[source] ?? ''),
  ];

  return (
    <>
      {fixed.length > 0 && add.length > 0 && (
        <Notice tone="yellow">{translate('sheets.import.fixed', { labels: listed(fixed) })}</Notice>
      )}
      {unread.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {translate('sheets.import.unread', { headings: shorten(quotedList(unread), 300) })}
        </Typography>
      )}
      <Group
        title={translate('sheets.import.invalid')}
        tone="red"
        items={invalid}
        endsInReason
        {...headed('sheets.why')}
        cellsOf={(row) => [...cells(row), row.errors.join('. ')]}
      />
      {warned.length > 0 && (
        <Group
          title={translate('sheets.import.warned')}
          tone="yellow"
          items={warned}
          endsInReason
          {...headed('sheets.import.warning')}
          cellsOf={(row) => [...cells(row), row.warnings.join(' ')]}
        />
      )}
      <Group
        title={translate('sheets.import.duplicates')}
        tone="yellow"
        items={duplicates}
        endsInReason
        {...headed('sheets.why')}
        cellsOf={(row) => [
          ...cells(row),
          [
            row.repeatsLine
              ? translate('sheets.repeatsLine', { line: String(row.repeatsLine) })
              : translate('sheets.import.exists'),
            ...(row.notes ?? []),
          ].join('. '),
        ]}
      />
      <Group
        title={translate('sheets.import.toAdd')}
        tone="green"
        items={add}
        {...headed()}
        cellsOf={cells}
      />
    </>
  );
}
