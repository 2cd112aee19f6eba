import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx, type CellValue } from 'hucre/xlsx';
import { expect } from 'vitest';
import { translate } from '../../src/i18n/index.ts';
import { SheetError } from '../../src/features/sheets/core/sheet.ts';
import { readSheets } from '../../src/features/sheets/core/readSheets.ts';

export const firstSheet = async (file: File, encoding?: string) =>
  (await readSheets(file, encoding))[0]!.lines;
export const readCsv = (content: BlobPart, encoding?: string) =>
  firstSheet(new File([content], 'list.csv'), encoding);
export const readXlsx = (content: BlobPart) => firstSheet(new File([content], 'list.xlsx'));

export const cellsOf = (lines: { cells: string[] }[]) => lines.map(({ cells }) => cells);

export const workbook = async (sheets: Record<string, CellValue[][]>) =>
  new Blob([await writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) })]);

export const unzip = async (blob: Blob) => unzipSync(new Uint8Array(await blob.arrayBuffer()));

/** A workbook with these `<row>` elements, for what the Excel writer would not produce. */
export async function workbookWithRows(rowsXml: string) {
  const parts = await unzip(await workbook({ Sheet1: [['placeholder']] }));
  const path = 'xl/worksheets/sheet1.xml';
  const xml = strFromU8(parts[path]!).replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, rowsXml);
  return zipSync({ ...parts, [path]: strToU8(xml) });
}

/** Matches a `SheetError`, which is the kind that the dialogs show to the admin. */
export const refusal = (text: string) =>
  expect.toSatisfy(
    (error) => error instanceof SheetError && translate(error.key, error.values).includes(text),
    `a refusal that says “${text}”`,
  );
