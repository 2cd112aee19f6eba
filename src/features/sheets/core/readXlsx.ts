import { readXlsx as readWorkbook, type Sheet as Worksheet, type Workbook } from 'hucre/xlsx';
import { cellText } from './cellText.ts';
import { prepareWorkbook } from './prepareWorkbook.ts';
import { type Line, type Sheet, SheetError } from './sheet.ts';
import { isFilled } from './text.ts';

/** The sheets that the admin can see in Excel. */
export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const { sheets, dateSystem } = await parse(bytes);
  return sheets.map((sheet) => ({ name: sheet.name, lines: linesOf(sheet, dateSystem === '1904') }));
}

async function parse(bytes: Uint8Array): Promise<Workbook> {
  try {
    return await readWorkbook(prepareWorkbook(bytes), {
      readStyles: true,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
  } catch (cause) {
    if (cause instanceof SheetError) throw cause;
    throw new SheetError('sheets.faults.damaged', {}, { cause });
  }
}

function linesOf({ rows, cells: details, rowDefs }: Worksheet, is1904: boolean): Line[] {
  return rows.flatMap((values, row) => {
    const cells = values.map((value, column) =>
      value === null ? '' : cellText(value, details?.get(`${row},${column}`)?.style?.numFmt, is1904),
    );
    const { hidden, height } = rowDefs?.get(row) ?? {};
    const isHidden = hidden === true || height === 0;
    return cells.some(isFilled) ? { number: row + 1, cells, ...(isHidden && { isHidden }) } : [];
  });
}
