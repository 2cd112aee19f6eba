import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { columnIndex } from './columnLetters.ts';
import { EXCEL_LAST_ROW, MAX_BYTES, MAX_ROWS, SheetError } from './sheet.ts';

const MAX_UNPACKED_BYTES = 5 * MAX_BYTES;
/** Leaves room for empty rows between the filled ones. */
const LAST_ROW = 4 * MAX_ROWS;
const MAX_COLUMNS = 1_000;
const MAX_CELLS = 200 * MAX_ROWS;

/** Deflate expands a thousandfold at most, so one step overshoots the limit by 16 MB at most. */
const STEP_BYTES = 16 * 1024;

const ROW_OR_CELL_TAG = /<(?:\w+:)?(?:row|c)\s[^<>]*>/g;
const INDEX = 'xl/workbook.xml';
const HIDDEN_SHEET = /<(?:\w+:)?sheet\s(?=[^<]*\bstate=["'](?:hidden|veryHidden)["'])[^<]*\/>/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)/;

/**
 * Refuses a workbook that would exhaust the tab's memory, which the Excel reader does not check.
 * Returns the measured parts as a new, uncompressed archive, so that nothing else gets read,
 * and without the sheets that the admin cannot see.
 */
export function boundWorkbook(bytes: Uint8Array): ArrayBuffer {
  const parts = unpackXml(bytes);
  let cellsLeft = MAX_CELLS;
  for (const part of parts.values()) cellsLeft -= measureGrid(strFromU8(part), cellsLeft);
  const index = parts.get(INDEX);
  if (index) parts.set(INDEX, strToU8(strFromU8(index).replace(HIDDEN_SHEET, '')));
  return zipSync(Object.fromEntries(parts), { level: 0 }).buffer;
}

/** Counts the bytes as they come out, because the sizes that an archive declares can be false. */
function unpackXml(bytes: Uint8Array): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  let unpackedBytes = 0;

  const archive = new Unzip((entry) => {
    if (!/\.xml(\.rels)?$/.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(entry.name, concat(chunks));
    };
    entry.start();
  });
  archive.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (unpackedBytes > MAX_UNPACKED_BYTES) {
      throw new SheetError(
        `The workbook unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB. Copy the rows you need into a new file.`,
      );
    }
  }
  return parts;
}

/** The reader fills in every cell from A1 to the farthest value, however few of them are in use. */
function measureGrid(xml: string, maxCells: number): number {
  let rows = 0;
  let columns = 0;
  for (const [tag] of xml.matchAll(ROW_OR_CELL_TAG)) {
    const [, letters, row] = ADDRESS.exec(tag) ?? [];
    if (Number(row) > EXCEL_LAST_ROW) throw new RangeError(`Excel has no row ${row}`);
    const holdsValue = letters && !tag.endsWith('/>');
    if (!holdsValue) continue;

    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnIndex(letters) + 1);
    if (rows > LAST_ROW || columns > MAX_COLUMNS || rows * columns > maxCells) {
      throw new SheetError(
        `The workbook is too large: it has data as far out as cell ${letters}${row}. ` +
          `Delete stray cells, or split it into files of up to ${MAX_ROWS.toLocaleString('en')} rows.`,
      );
    }
  }
  return rows * columns;
}

function concat(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
