import { translate } from '../../i18n/index.ts';
import { inEnglish } from '../../i18n/inEnglish.ts';
import { saveFile } from '../../ui/saveFile.ts';
import type { ExportProps } from '../../views/slots/feature.ts';
import { type Cell, isTooLong } from './core/cell.ts';
import { mapInChunks } from './core/mapInChunks.ts';
import { writeSheet } from './writeSheet.ts';

export type Format = 'csv' | 'xlsx';

export interface Downloaded {
  rows: number;
  /** How many cells were too long for a spreadsheet. */
  cut: number;
}

export async function download(
  format: Format,
  title: string,
  header: string[],
  rows: Cell[][],
): Promise<Downloaded> {
  saveFile(await writeSheet(format, header, rows), translate.declared(title), format);
  return { rows: rows.length, cut: rows.reduce((count, row) => count + row.filter(isTooLong).length, 0) };
}

/** The headings are in English, so that the file imports in any language. */
export async function downloadRows<Item>(
  format: Format,
  title: string,
  fields: ExportProps<Item>['fields'],
  rows: Item[],
): Promise<Downloaded> {
  const toCells = (row: Item): Cell[] => fields.map((field) => (field.sheetCell ?? field.text)(row));
  const cells = await mapInChunks(rows, (chunk) => chunk.map(toCells));
  return download(
    format,
    title,
    fields.map(({ label }) => inEnglish(label)),
    cells.flat(),
  );
}
