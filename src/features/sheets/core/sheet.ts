import type { MessageKey, MessageValues } from '../../../i18n/index.ts';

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

/** A fault in the file, whose words name the cause and the fix. A worker has no catalogue, so it holds their key. */
export class SheetError extends Error {
  override name = 'SheetError';
  readonly key: MessageKey;
  readonly values: MessageValues;

  constructor(key: MessageKey, values: MessageValues = {}, options?: ErrorOptions) {
    super(key, options);
    this.key = key;
    this.values = values;
  }
}

export type Reading<Result> =
  { result: Result; error?: undefined } | { result?: undefined; error: SheetError };

/** A fault in the file comes back as a value. Any other error is a bug, and is thrown. */
export function tryReading<Result>(read: () => Result): Reading<Result> {
  try {
    return { result: read() };
  } catch (error) {
    if (error instanceof SheetError) return { error };
    throw error;
  }
}

export const MAX_BYTES = 20 * 1024 * 1024;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 1_000;
export const MAX_CELLS = 200 * MAX_ROWS;

/** The header is looked for in this many lines; those above it are titles. */
export const MAX_HEADING_LINES = 50;

/** Reading stops here. The exact limit is applied later, once the header is known. */
export const MAX_LINES = MAX_ROWS + MAX_HEADING_LINES;

export const EXCEL_LAST_ROW = 1_048_576;

export const tooManyRows = (): SheetError => new SheetError('sheets.faults.rows', { max: MAX_ROWS });

/** `count` leaves out titles and headers. */
export function checkRowCount(count: number): void {
  if (count > MAX_ROWS) throw tooManyRows();
  if (count === 0) throw new SheetError('sheets.faults.noRows');
}

/** The line as one value, for lists of one column, in which a comma or semicolon is only text. */
export function unsplit(line: Line): string {
  return line.cells.join(line.delimiter ?? ' ');
}
