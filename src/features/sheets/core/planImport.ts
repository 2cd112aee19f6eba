import { type Layout, locateColumns, namesColumn } from './locateColumns.ts';
import { type Line, rowsBelow, unsplit } from './sheet.ts';
import { clean, isFilled } from './text.ts';

export interface ImportColumn {
  name: string;
  label: string;
  formLabel?: string;
  validate(value: string): string | undefined;
  warn?(value: string): string | undefined;
}

type Values = Record<string, string>;

export interface ImportPlan {
  add: { line: number; values: Values; warnings: string[] }[];
  /** Without `repeatsLine`, the row exists already. */
  duplicates: { line: number; values: Values; repeatsLine?: number }[];
  invalid: { line: number; values: Values; errors: string[] }[];
}

export interface ImportOptions {
  columns: ImportColumn[];
  uniqueBy: string[];
  existing: Values[];
}

/** Sorts a file's rows into those to add, duplicates and invalid rows. Writes nothing. */
export function planImport(lines: Line[], { columns, uniqueBy, existing }: ImportOptions): ImportPlan {
  const layout = locateColumns(lines, columns);
  const existingKeys = new Set(existing.map((values) => duplicateKey(values, uniqueBy)));
  const addedOnLine = new Map<string, number>();
  const plan: ImportPlan = { add: [], duplicates: [], invalid: [] };

  for (const row of rowsBelow(layout.header, lines)) {
    const line = row.number;
    const { fields, fault } = readRow(row, layout);
    const values = Object.fromEntries(fields.map(({ column, value }) => [column.name, value]));
    const errors = fault ? [fault] : fields.flatMap(({ column, value }) => column.validate(value) ?? []);
    const key = duplicateKey(values, uniqueBy);
    const repeatsLine = addedOnLine.get(key);

    if (errors.length > 0) plan.invalid.push({ line, values, errors });
    else if (existingKeys.has(key)) plan.duplicates.push({ line, values });
    else if (repeatsLine !== undefined) plan.duplicates.push({ line, values, repeatsLine });
    else {
      addedOnLine.set(key, line);
      plan.add.push({ line, values, warnings: fields.flatMap(warningsAbout) });
    }
  }
  return plan;
}

/** The same for rows that differ only in case, spacing or how their accents are composed. */
export function duplicateKey(values: Values, uniqueBy: string[]): string {
  const fold = (value = ''): string =>
    value
      .replace(/[\s\p{Cf}]/gu, '')
      .normalize()
      .toLowerCase();
  return uniqueBy.map((name) => fold(values[name])).join('\n');
}

interface Field {
  column: ImportColumn;
  value: string;
}

/** `fault` says why the cells cannot be trusted to be the row's values. */
function readRow(row: Line, { header, indexes }: Layout<ImportColumn>): { fields: Field[]; fault?: string } {
  const overflows =
    row.cells.length > header.cells.length &&
    row.cells.findLastIndex(isFilled) > header.cells.findLastIndex(isFilled);
  const isOneColumn = header.cells.length === 1;
  const cells = overflows && isOneColumn ? [unsplit(row)] : row.cells;
  const fields = [...indexes].map(([column, index]) => ({ column, value: clean(cells[index] ?? '') }));

  if (overflows && !isOneColumn) {
    return {
      fields,
      fault: 'This line has more cells than the header. Put quotes around text that has a separator in it.',
    };
  }
  // With a single column, a value that reads like the heading may well be meant.
  if (fields.length > 1 && fields.every(({ column, value }) => namesColumn(value, column))) {
    return { fields, fault: 'This line repeats the header.' };
  }
  return { fields };
}

function warningsAbout({ column, value }: Field): string[] {
  return [
    column.warn?.(value),
    value.includes('\n') && `${column.label} runs over several lines. Check for a stray quotation mark.`,
    /^\d([.,]\d+)?E\+\d+$/.test(value) &&
      `${column.label} looks like a long number that Excel has shortened.`,
  ].filter((warning) => typeof warning === 'string');
}
