import { strFromU8, strToU8, zipSync } from 'fflate';
import { columnIndex, columnLetters } from './columnLetters.ts';
import { EXCEL_LAST_ROW, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, SheetError } from './sheet.ts';
import { unpackXml } from './unpackXml.ts';

/** Leaves room for empty rows between the filled ones. */
const LAST_ROW = 4 * MAX_ROWS;

const GRID = /<(?:\w+:)?sheetData\b/;
/** CDATA is matched only to step over it. */
const ROW_OR_CELL_TAG = /<!\[CDATA\[.*?(?:\]\]>|$)|<((?:\w+:)?(?:row|c))(?=[\s/>])([^<>]*)>/gs;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)/;
const TAB_WITHOUT_CELLS = /\/(?:chartsheet|dialogsheet|xl(?:Intl)?Macrosheet)(?=["'])/g;

/**
 * Makes up for what hucre does not do. It has no limits that a browser tab could live within, so a workbook
 * past ours is refused here. It throws at a chart tab, which is passed off as an empty worksheet.
 * The result is a new archive of the measured parts, so that nothing else gets read.
 */
export function prepareWorkbook(bytes: Uint8Array): Uint8Array {
  const parts = unpackXml(bytes);
  let cellsLeft = MAX_CELLS;
  for (const [path, part] of parts) {
    const xml = strFromU8(part);
    if (path.endsWith('.rels')) {
      parts.set(path, strToU8(xml.replace(TAB_WITHOUT_CELLS, '/worksheet')));
    } else if (GRID.test(xml)) {
      const grid = prepareGrid(xml, cellsLeft);
      parts.set(path, strToU8(grid.xml));
      cellsLeft -= grid.cellCount;
    }
  }
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

/**
 * hucre fills in every cell from A1 to the farthest one, so cells that have only formatting are dropped.
 * Addresses, which the standard leaves optional, are written out: hucre misses a hidden row without one.
 */
function prepareGrid(sheetXml: string, maxCells: number): { xml: string; cellCount: number } {
  const at = { row: 0, column: 0 };
  const size = { rows: 0, columns: 0 };

  const xml = sheetXml.replace(ROW_OR_CELL_TAG, (tag, name: string | undefined, attributes: string) => {
    if (!name) return tag;
    const [, letters, row] = ADDRESS.exec(attributes) ?? [];
    const addressed = (address: string): string => (row ? tag : `<${name} r="${address}"${attributes}>`);
    const isRow = name.endsWith('row');

    at.row = row ? Number(row) : at.row + Number(isRow);
    if (at.row > EXCEL_LAST_ROW) throw new RangeError(`Excel has no row ${at.row}`);
    at.column = isRow ? 0 : letters ? columnIndex(letters) + 1 : at.column + 1;
    if (isRow) return addressed(String(at.row));
    if (attributes.endsWith('/')) return '';

    const address = (letters ?? columnLetters(at.column - 1)) + at.row;
    size.rows = Math.max(size.rows, at.row);
    size.columns = Math.max(size.columns, at.column);
    if (size.rows > LAST_ROW || size.columns > MAX_COLUMNS || size.rows * size.columns > maxCells) {
      throw new SheetError('sheets.faults.farCell', { cell: address, max: MAX_ROWS });
    }
    return addressed(address);
  });
  return { xml, cellCount: size.rows * size.columns };
}
