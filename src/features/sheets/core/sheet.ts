export interface Line {
  /** The line or row number that the admin sees in the file. */
  number: number;
  cells: string[];
  /** What a CSV line was split at, so that a list of one column can be put together again. */
  delimiter?: string;
  /** By a filter, or by hand. */
  isHidden?: boolean;
}

/** One tab of a workbook, or the whole of a text file. */
export interface Sheet {
  name: string;
  lines: Line[];
}

/** A fault in the file. The message is for the admin: it names the cause and the fix. */
export class SheetError extends Error {
  override name = 'SheetError';
}

/** The file may be sound, but is not text in the encoding that was asked for. */
export class EncodingError extends SheetError {}

export const MAX_BYTES = 20 * 1024 * 1024;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 1_000;
export const MAX_CELLS = 200 * MAX_ROWS;

/** The header is looked for in this many lines; those above it are titles. */
export const MAX_HEADING_LINES = 50;

/** Reading stops here. The exact limit is applied later, once the header is known. */
export const MAX_LINES = MAX_ROWS + MAX_HEADING_LINES;

export const EXCEL_LAST_ROW = 1_048_576;

export function tooManyRows(): SheetError {
  return new SheetError(
    `The file has more than ${MAX_ROWS.toLocaleString('en')} rows. Split it into smaller files.`,
  );
}

export function tooManyColumns(where: string): SheetError {
  return new SheetError(
    `${where} has more than ${MAX_COLUMNS.toLocaleString('en')} columns. Delete those that you do not need.`,
  );
}

/** `count` leaves out titles and headers. */
export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw tooManyRows();
  if (count === 0) {
    throw new SheetError('The file has a header but no rows. Add rows below the header and save it again.');
  }
}

/** The line as one value, for lists of one column, in which a comma or semicolon is only text. */
export function unsplit(line: Line): string {
  return line.cells.join(line.delimiter ?? ' ');
}
