import Papa from 'papaparse';
import { chooseDelimiter } from './chooseDelimiter.ts';
import { unguard } from './formulaGuard.ts';
import { EXCEL_LAST_ROW, type Line, MAX_LINES, SheetError, tooManyRows } from './sheet.ts';
import { isFilled } from './text.ts';

/** Excel's way to name the delimiter. The line break is left, so that the line still counts. */
const SEP_LINE = /^"?sep=(.)"?[\t;, ]*(?=\n|$)/i;

export function readCsv(bytes: Uint8Array): Line[] {
  // Papa Parse takes one kind of line end per file, and files that were pasted together mix them.
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  const delimiter = SEP_LINE.exec(text)?.[1] ?? chooseDelimiter(text);
  const lines: Line[] = [];
  let number = 1;

  Papa.parse<string[]>(unpadQuotes(text.replace(SEP_LINE, ''), delimiter), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) throw unbalancedQuote(number);
      if (cells.some(isFilled)) lines.push({ number, cells: cells.map(unguard), delimiter });
      if (lines.length > MAX_LINES || number > EXCEL_LAST_ROW + 1) throw tooManyRows();
      // A quoted cell can run over several lines.
      number += cells.join('').split('\n').length;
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

function decode(bytes: Uint8Array): string {
  // UTF-16 without a byte order mark would pass as UTF-8, with a NUL beside each letter.
  if (bytes.includes(0)) throw notUtf8();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8();
  }
}

function notUtf8(): SheetError {
  return new SheetError('The file is not UTF-8 text. Save it as CSV UTF-8 or .xlsx, and choose it again.');
}

function unbalancedQuote(line: number): SheetError {
  return new SheetError(
    `Line ${line} has a quotation mark (") that is not closed at the end of its cell. Close it or remove it.`,
  );
}
