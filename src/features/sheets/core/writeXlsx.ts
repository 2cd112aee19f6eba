import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { type CellStyle, type CellValue, writeXlsx as writeWorkbook } from 'hucre/xlsx';
import type { Cell } from './cell.ts';

const WIDTH_SAMPLE_ROWS = 100;
/** In characters. Excel shows #### for a date that does not fit. */
const MIN_WIDTH = 18;
const MAX_WIDTH = 60;

/** Characters that XML would lose, and an underscore that Excel would take for the start of an escape. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\uFFFD-\uFFFF]|_(?=x[\dA-Fa-f]{4})/gu;

/** Text that Excel would turn into a number or formula. Only this gets the Text format, as styles are slow. */
const CONVERTS_WHEN_EDITED = /^[\d=+\-@]/;

const TEXT: CellStyle = { numFmt: '@' };
const HEADING: CellStyle = { font: { name: 'Calibri', size: 11, bold: true } };

interface ExcelCell {
  value: CellValue;
  style?: CellStyle;
}

/** With no rows it is a template, whose columns are Text, so that Excel keeps a leading zero as it is typed. */
export async function writeXlsx(header: string[], rows: Cell[][]): Promise<Blob> {
  const isTemplate = rows.length === 0;
  const grid: ExcelCell[][] = [
    header.map((label) => ({ value: escapeText(label), style: HEADING })),
    ...(isTemplate ? [[{ value: null, style: TEXT }]] : rows.map((row) => row.map(toExcelCell))),
  ];
  const styled = new Map<string, ExcelCell>();
  grid.forEach((cells, row) => cells.forEach((cell, at) => cell.style && styled.set(`${row},${at}`, cell)));
  const sample = [header, ...rows.slice(0, WIDTH_SAMPLE_ROWS)];

  const sheet = {
    name: 'Sheet1',
    rows: grid.map((cells) => cells.map(({ value }) => value)),
    cells: styled,
    columns: header.map((_, index) => ({ width: columnWidth(sample, index) })),
    freezePane: { rows: 1 },
  };
  const workbook = await writeWorkbook({ sheets: [sheet] });
  return new Blob([new Uint8Array(isTemplate ? styleColumnsLikeA2(workbook) : workbook)], {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  });
}

/** hucre styles only the cells that it writes, and not a column as a whole. */
function styleColumnsLikeA2(workbook: Uint8Array): Uint8Array {
  const path = 'xl/worksheets/sheet1.xml';
  const parts = unzipSync(workbook);
  const xml = strFromU8(parts[path] ?? new Uint8Array());
  const style = /<c r="A2" s="(\d+)"/.exec(xml)?.[1] ?? 0;
  return zipSync({ ...parts, [path]: strToU8(xml.replaceAll('<col ', `<col style="${style}" `)) });
}

function toExcelCell(cell: Cell): ExcelCell {
  if (cell === null) return { value: null };
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return { value: Number.isFinite(cell) ? cell : null };
  if ('amount' in cell) return typedCell(cell.amount, '#,##0.00', cell.text);
  if ('day' in cell) return typedCell(new Date(`${cell.day}T00:00Z`), 'yyyy-mm-dd', cell.text);
  return typedCell(wallTime(cell.instant), 'yyyy-mm-dd hh:mm', cell.text);
}

/** One invalid date or number would make Excel refuse the whole workbook. */
function typedCell(value: Date | number, numFmt: string, text: string): ExcelCell {
  return Number.isFinite(value.valueOf()) ? { value, style: { numFmt } } : textCell(text);
}

/** Excel has no time zones, and the writer stores a date's UTC fields. */
function wallTime(instant: Date): Date {
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
}

function textCell(text: string): ExcelCell {
  const value = escapeText(text);
  return CONVERTS_WHEN_EDITED.test(text) ? { value, style: TEXT } : { value };
}

function escapeText(text: string): string {
  return text.replace(
    NEEDS_ESCAPE,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

function columnWidth(rows: Cell[][], index: number): number {
  const lengths = rows.map((row) => row[index]).map((cell) => (typeof cell === 'string' ? cell.length : 0));
  return Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, ...lengths) + 2);
}
