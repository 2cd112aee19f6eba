import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import writeWorkbook, { type SheetData } from 'write-excel-file/universal';
import { readSheet } from '../../src/features/sheets/core/readSheet.ts';

export const readCsv = (content: BlobPart) => readSheet(new File([content], 'list.csv'));
export const readXlsx = (content: BlobPart) => readSheet(new File([content], 'list.xlsx'));

export const cellsOf = (lines: { cells: string[] }[]) => lines.map(({ cells }) => cells);

export const workbook = (sheets: Record<string, SheetData>) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBlob();

export const unzip = async (blob: Blob) => unzipSync(new Uint8Array(await blob.arrayBuffer()));

/** A workbook with these `<row>` elements, for what the Excel writer would not produce. */
export async function workbookWithRows(rowsXml: string) {
  const parts = await unzip(await workbook({ Sheet1: [['placeholder']] }));
  const path = 'xl/worksheets/sheet1.xml';
  const xml = strFromU8(parts[path]!).replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, rowsXml);
  return zipSync({ ...parts, [path]: strToU8(xml) });
}

/** Matches a `SheetError`, which is the kind that the dialogs show to the admin. */
export const refusal = (text: string) => ({ name: 'SheetError', message: expect.stringContaining(text) });
