export interface Line {
  /** The line or row number that the admin sees in the file. */
  number: number;
  cells: string[];
  /** What a CSV line was split at, so that a list of one column can be put together again. */
  delimiter?: string;
}

/** A fault in the file. The message is for the admin: it names the cause and the fix. */
export class SheetError extends Error {
  override name = 'SheetError';
}

export const MAX_BYTES = 20 * 1024 * 1024;
export const MAX_ROWS = 50_000;

/** The header is looked for in this many lines; those above it are titles. */
export const MAX_HEADING_LINES = 50;

/** The readers stop here. The exact limit is applied later, once the header is known. */
export const MAX_LINES = MAX_ROWS + MAX_HEADING_LINES;

export const EXCEL_LAST_ROW = 1_048_576;

export function tooManyRows(): SheetError {
  return new SheetError(
    `The file has more than ${MAX_ROWS.toLocaleString('en')} rows. Split it into smaller files.`,
  );
}

/** The data rows: all that is below the header, or every line if there is no header. */
export function rowsBelow(header: Line | undefined, lines: Line[]): Line[] {
  const rows = header ? lines.slice(lines.indexOf(header) + 1) : lines;
  if (rows.length > MAX_ROWS) throw tooManyRows();
  if (rows.length === 0) {
    throw new SheetError('The file has a header but no rows. Add rows below the header and save it again.');
  }
  return rows;
}

/** The line as one value, for lists of one column, in which a comma or semicolon is only text. */
export function unsplit(line: Line): string {
  return line.cells.join(line.delimiter ?? ' ');
}
