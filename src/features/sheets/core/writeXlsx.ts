import writeWorkbook, { type Cell as ExcelCell } from 'write-excel-file/universal';
import type { Cell } from './writeSheet.ts';

const WIDTH_SAMPLE_ROWS = 100;
/** In characters. Excel shows #### for a date that does not fit. */
const MIN_WIDTH = 18;
const MAX_WIDTH = 60;

/** Characters that XML would lose, and an underscore that Excel would take for the start of an escape. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\uFFFD-\uFFFF]|_(?=x[\dA-Fa-f]{4})/gu;

/** Text that Excel would turn into a number or formula. Only this gets the Text format, as styles are slow. */
const CONVERTS_WHEN_EDITED = /^[\d=+\-@]/;

export async function writeXlsx(header: string[], rows: Cell[][]): Promise<Blob> {
  const headerRow = header.map((label) => ({ value: escapeText(label), fontWeight: 'bold' as const }));
  const body = rows.map((row) => row.map(toExcelCell));
  const sample = [header, ...rows.slice(0, WIDTH_SAMPLE_ROWS)];
  const columns = header.map((_, index) => ({ width: columnWidth(sample, index) }));
  return writeWorkbook([headerRow, ...body], { columns, stickyRowsCount: 1 }).toBlob();
}

function toExcelCell(cell: Cell): ExcelCell {
  if (cell === null) return null;
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : null;
  if ('amount' in cell) return typedCell(cell.amount, '#,##0.00', cell.text);
  if ('day' in cell) return typedCell(new Date(`${cell.day}T00:00Z`), 'yyyy-mm-dd', cell.text);
  return typedCell(wallTime(cell.instant), 'yyyy-mm-dd hh:mm', cell.text);
}

/** One invalid date or number would make Excel refuse the whole workbook. */
function typedCell(value: Date | number, format: string, text: string): ExcelCell {
  return Number.isFinite(value.valueOf()) ? { value, format } : textCell(text);
}

/** Excel has no time zones, and the writer stores a date's UTC fields. */
function wallTime(instant: Date): Date {
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
}

function textCell(text: string): ExcelCell {
  const value = escapeText(text);
  return CONVERTS_WHEN_EDITED.test(text) ? { value, format: '@' } : value;
}

function escapeText(text: string): string {
  // The writer looks strings up in a plain object, so a bare "constructor" would corrupt the file.
  return text.replace(text in Object.prototype ? /^./ : NEEDS_ESCAPE, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
}

function columnWidth(rows: Cell[][], index: number): number {
  const lengths = rows.map((row) => row[index]).map((cell) => (typeof cell === 'string' ? cell.length : 0));
  return Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, ...lengths) + 2);
}
