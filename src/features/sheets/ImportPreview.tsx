import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Notice } from '../../ui/Notice.tsx';
import { shorten } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import type { ImportPlan, Values } from './core/planImport.ts';
import { listed, quotedList } from './core/text.ts';
import { Group } from './Group.tsx';

/** What needs the admin's attention comes first. */
export function ImportPreview({
  plan: { add, duplicates, invalid, unread },
}: {
  plan: ImportPlan;
}): ReactElement {
  const { declaration } = useRowList();
  const columns = declaration.createFields;
  const header = ['Line', ...columns.map(({ label }) => label)];
  const fixed = columns.flatMap(({ label, input }) => (input.isFixed ? label.toLowerCase() : []));
  const warned = add.filter(({ warnings }) => warnings.length > 0);
  const cells = ({ line, values }: { line: number; values: Values }): (string | number)[] => [
    line,
    ...columns.map(({ source }) => values[source] ?? ''),
  ];

  return (
    <>
      {fixed.length > 0 && add.length > 0 && (
        <Notice tone="yellow">Check the {listed(fixed)} now: they can never be edited afterwards.</Notice>
      )}
      {unread.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          Columns that are not imported: {shorten(quotedList(unread), 300)}.
        </Typography>
      )}
      <Group
        title="Invalid"
        tone="red"
        items={invalid}
        endsInReason
        header={[...header, 'Why']}
        cellsOf={(row) => [...cells(row), row.errors.join('. ')]}
      />
      {warned.length > 0 && (
        <Group
          title="Added too, but worth a second look"
          tone="yellow"
          items={warned}
          endsInReason
          header={[...header, 'Warning']}
          cellsOf={(row) => [...cells(row), row.warnings.join(' ')]}
        />
      )}
      <Group
        title="Duplicates"
        tone="yellow"
        items={duplicates}
        endsInReason
        header={[...header, 'Why']}
        cellsOf={(row) => [
          ...cells(row),
          row.repeatsLine ? `Repeats line ${row.repeatsLine}` : 'Already exists',
        ]}
      />
      <Group title="To add" tone="green" items={add} header={header} cellsOf={cells} />
    </>
  );
}
