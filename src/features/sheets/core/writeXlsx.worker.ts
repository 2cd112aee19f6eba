import type { Cell } from './cell.ts';
import { writeXlsx } from './writeXlsx.ts';

/** The header comes last, and asks for the workbook. */
export type SheetPart = { rows: Cell[][] } | { header: string[] };

const rows: Cell[][] = [];

self.onmessage = ({ data }: MessageEvent<SheetPart>): void => {
  if ('rows' in data) return void rows.push(...data.rows);
  // A rejection would stay in the worker; a reported error reaches the page.
  writeXlsx(data.header, rows).then((workbook) => self.postMessage(workbook), reportError);
};
