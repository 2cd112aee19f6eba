import Papa from 'papaparse';
import type { Cell } from './cell.ts';
import { guard } from './formulaGuard.ts';
import { mapInChunks } from './mapInChunks.ts';

export async function writeCsv(header: string[], rows: Cell[][]): Promise<Blob> {
  const chunks = await mapInChunks([header, ...rows], (chunk) => new Blob([toCsv(chunk)]));
  // Without the byte order mark, Excel reads the file in the machine's legacy encoding.
  return new Blob([Papa.BYTE_ORDER_MARK, ...chunks], { type: 'text/csv;charset=utf-8' });
}

function toCsv(rows: Cell[][]): string {
  const fields = rows.map((row) => row.map(toField));
  // A reader that has to guess the delimiter would split at a bare semicolon or tab.
  return Papa.unparse(fields, { newline: '\r\n', quotes: (field: string) => /[;\t]/.test(field) }) + '\r\n';
}

function toField(cell: Cell, column: number): string {
  if (cell === null) return '';
  // Where Excel does not split at commas, a minus sign in the first column begins the whole line.
  if (typeof cell === 'number') return column === 0 ? guard(String(cell)) : String(cell);
  return guard(typeof cell === 'string' ? cell : cell.text);
}
