import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { boundWorkbook } from './boundWorkbook.ts';
import { type Line, MAX_LINES, SheetError, tooManyRows } from './sheet.ts';
import { isFilled, quotedList } from './text.ts';

/** Excel's own precision, and never an exponent: a long number is likely to be a phone number. */
const PLAIN_NUMBER = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 15 });

export async function readXlsx(bytes: Uint8Array): Promise<Line[]> {
  const sheets = (await parse(bytes))
    .map(({ sheet, data }) => ({ name: sheet, lines: toLines(data) }))
    .filter(({ lines }) => lines.length > 0);

  if (sheets.length > 1) {
    throw new SheetError(
      `The workbook has data on several sheets: ${quotedList(sheets.map(({ name }) => name))}. ` +
        'Copy the one you want into a new workbook, or save it as CSV UTF-8.',
    );
  }
  return sheets[0]?.lines ?? [];
}

async function parse(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await readWorkbook(boundWorkbook(bytes), { trim: false });
  } catch (cause) {
    if (cause instanceof SheetError) throw cause;
    throw new SheetError(
      'The file is damaged, or is not an Excel workbook. Open it and save it as .xlsx or CSV UTF-8.',
      { cause },
    );
  }
}

function toLines(rows: unknown[][]): Line[] {
  const lines = rows
    .map((row, index) => ({ number: index + 1, cells: row.map(toText) }))
    .filter(({ cells }) => cells.some(isFilled));
  if (lines.length > MAX_LINES) throw tooManyRows();
  return lines;
}

function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return PLAIN_NUMBER.format(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return value instanceof Date ? dateText(value) : '';
}

/** Excel's dates have no time zone and arrive as UTC, up to a millisecond short. */
function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  // A number that is formatted as a date by mistake can be out of range. Excel shows it like this too.
  if (Number.isNaN(rounded.getTime())) return '########';
  return rounded
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$/, '')
    .replace('T', ' ');
}
