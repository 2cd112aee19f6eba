import type { ExportProps } from '../../views/slots/feature.ts';
import { mapInChunks } from './core/mapInChunks.ts';
import { writeSheet, type Cell } from './core/writeSheet.ts';

export type Format = 'csv' | 'xlsx';

const KEEP_FILE_MS = 60_000;

export async function download(
  format: Format,
  title: string,
  header: string[],
  rows: Cell[][],
): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await writeSheet(format, header, rows));
  link.download = `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'export'
  }.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export async function downloadRows<Item>(
  format: Format,
  title: string,
  fields: ExportProps<Item>['fields'],
  rows: Item[],
): Promise<void> {
  const toCells = (row: Item): Cell[] => fields.map((field) => (field.sheetCell ?? field.text)(row));
  const cells = await mapInChunks(rows, (chunk) => chunk.map(toCells));
  await download(
    format,
    title,
    fields.map(({ label }) => label),
    cells.flat(),
  );
}
