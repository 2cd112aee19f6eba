import { translate } from '../../../i18n/index.ts';
import { columnFinder, type Layout, type Named } from './locateColumns.ts';
import { checkRowCount, type Line, unsplit } from '../core/sheet.ts';
import { clean, isFilled } from '../core/text.ts';

export interface ImportColumn extends Named {
  isMultiline?: boolean;
  validate: (value: string) => string | undefined;
  /** It is asked once of each line that is to be added, in order. */
  warn?: ((value: string, line: Values) => string | undefined) | undefined;
  /** Why a duplicate's value, which is not written quite as the other is, counts as the same. */
  explainMatch?: ((value: string) => string | undefined) | undefined;
}

export type Values = Record<string, string>;

export interface ImportPlan {
  add: { line: number; values: Values; warnings: string[] }[];
  /** Without `repeatsLine`, the row exists already. */
  duplicates: { line: number; values: Values; repeatsLine?: number; notes?: string[] }[];
  invalid: { line: number; values: Values; errors: string[] }[];
  /** Headings that name no field, so that a misspelt optional one does not go unnoticed. */
  unread: string[];
}

export interface ImportRules {
  columns: ImportColumn[];
  /** The same for duplicates. It is asked only of valid rows. */
  keyOf: (values: Values) => string;
  existingKeys: Set<string>;
}

/** Sorts a file's rows into those to add, duplicates and invalid rows. Writes nothing. */
export function planImport(lines: Line[], { columns, keyOf, existingKeys }: ImportRules): ImportPlan {
  const finder = columnFinder(columns);
  let layout = finder.firstLayout(lines);
  const rows = lines.slice(lines.indexOf(layout.header) + 1);
  checkRowCount(rows.length);
  const addedOnLine = new Map<string, number>();
  const plan: ImportPlan = { add: [], duplicates: [], invalid: [], unread: layout.unread };

  for (const row of rows) {
    const line = row.number;
    const nextLayout = finder.laterLayout(row);
    layout = nextLayout ?? layout;
    const { fields, fault = nextLayout && translate('sheets.import.header') } = readRow(row, layout);
    const values = Object.fromEntries(fields.map(({ column, value }) => [column.name, value]));
    const errors = fault ? [fault] : fields.flatMap(({ column, value }) => column.validate(value) ?? []);
    if (errors.length > 0) {
      plan.invalid.push({ line, values, errors });
      continue;
    }

    const key = keyOf(values);
    const repeatsLine = addedOnLine.get(key);
    if (existingKeys.has(key) || repeatsLine !== undefined) {
      const notes = fields.flatMap(({ column, value }) => column.explainMatch?.(value) ?? []);
      plan.duplicates.push({
        line,
        values,
        ...(repeatsLine && { repeatsLine }),
        ...(notes.length > 0 && { notes }),
      });
    } else {
      addedOnLine.set(key, line);
      plan.add.push({ line, values, warnings: fields.flatMap((field) => warningsAbout(field, values)) });
    }
  }
  return plan;
}

interface Field {
  column: ImportColumn;
  value: string;
}

/** `fault` says why the cells cannot be trusted to be the row's values. */
function readRow(row: Line, { header, places }: Layout<ImportColumn>): { fields: Field[]; fault?: string } {
  const overflows =
    row.cells.length > header.cells.length &&
    row.cells.findLastIndex(isFilled) > header.cells.findLastIndex(isFilled);
  const isOneColumn = header.cells.length === 1;
  const cells = overflows && isOneColumn ? [unsplit(row)] : row.cells;
  const fields = places.map(({ column, index }) => ({ column, value: clean(cells[index] ?? '') }));

  if (overflows && !isOneColumn) {
    return {
      fields,
      fault: translate('sheets.import.overflow'),
    };
  }
  return { fields };
}

function warningsAbout({ column, value }: Field, line: Values): string[] {
  const label = translate.declared(column.label);
  return [
    value && column.warn?.(value, line),
    !column.isMultiline && value.includes('\n') && translate('sheets.import.multiline', { label }),
    /^\d([.,]\d+)?E\+\d+$/.test(value) && translate('sheets.import.shortened', { label }),
  ].filter((warning): warning is string => Boolean(warning));
}
