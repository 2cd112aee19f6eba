import Papa from 'papaparse';
import { chooseDelimiter } from './chooseDelimiter.ts';
import { unguard } from './formulaGuard.ts';
import {
  EXCEL_LAST_ROW,
  type Line,
  MAX_CELLS,
  MAX_COLUMNS,
  MAX_LINES,
  SheetError,
  tooManyRows,
} from './sheet.ts';
import { isFilled } from './text.ts';

/** Excel's way to name the delimiter. The line break is left, so that the line still counts. */
const SEP_LINE = /^"?sep=(.)"?[\t;, ]*(?=\n|$)/i;

const EXCEL_COLUMNS = 16_384;

export function readCsv(bytes: Uint8Array, encoding: string): Line[] {
  // Papa Parse takes one kind of line end per file, and files that were pasted together mix them.
  const text = decode(bytes, encoding).replace(/\r\n?/g, '\n');
  const delimiter = SEP_LINE.exec(text)?.[1] ?? chooseDelimiter(text);
  const lines: Line[] = [];
  let number = 1;
  let cellCount = 0;

  Papa.parse<string[]>(unpadQuotes(text.replace(SEP_LINE, ''), delimiter), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) throw new SheetError('sheets.faults.quote', { line: String(number) });
      const cells = withinColumns(data, number);
      if (cells.some(isFilled)) {
        lines.push({ number, cells: cells.map(unguard), delimiter });
        cellCount += cells.length;
      }
      if (cellCount > MAX_CELLS) throw new SheetError('sheets.faults.cells', { max: MAX_CELLS });
      if (lines.length > MAX_LINES || number > EXCEL_LAST_ROW + 1) throw tooManyRows();
      // A quoted cell can run over several lines.
      number += data.join('').split('\n').length;
    },
  });
  return lines;
}

/** People type a space after a comma, and Papa Parse then takes the quotation marks that follow for text. */
function unpadQuotes(text: string, delimiter: string): string {
  const edge = `[\\n\\u{${delimiter.charCodeAt(0).toString(16)}}]`;
  // The bound keeps a cell of nothing but quotation marks from overflowing the stack.
  return text.replace(
    new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*){0,9999}")(?= *(?:${edge}|$))`, 'gu'),
    '$1',
  );
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-16 would pass as most other encodings, with a NUL beside each letter.
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below.
  }
  throw new SheetError('sheets.faults.encoding', { encoding });
}

/** Excel pads lines with empty cells as far as its last column, so those are let go. */
function withinColumns(cells: string[], line: number): string[] {
  if (cells.length > EXCEL_COLUMNS || cells.slice(MAX_COLUMNS).some(isFilled)) {
    throw new SheetError('sheets.faults.wideLine', { line: String(line), max: MAX_COLUMNS });
  }
  return cells.slice(0, MAX_COLUMNS);
}
