import { emailIn } from './emailIn.ts';
import { type Line, MAX_HEADING_LINES, rowsBelow, unsplit } from './sheet.ts';
import { headingKey, isFilled } from './text.ts';

const EMAIL_HEADING = /(?:^mail|email)(?:s|id|address|addresses)?$/;

/** Tells a roster's rows from its titles and its header. A roster need not have either. */
export function rosterTable(lines: Line[]): { header: Line | undefined; rows: Line[] } {
  const header = findHeader(lines.slice(0, MAX_HEADING_LINES));
  const rows = rowsBelow(header, lines);
  const mayBeOneColumn = !header || header.cells.length === 1;
  return { header, rows: mayBeOneColumn ? rows.map(rejoinName) : rows };
}

function findHeader(top: Line[]): Line | undefined {
  const candidates = top.filter((line, at) => {
    if (line.cells.some((cell) => cell.includes('@'))) return false;
    const addressesAbove = top.slice(0, at).filter(hasEmail);
    // A title may give the registrar's address, but it is narrower than the header.
    if (namesEmail(line)) return addressesAbove.every((title) => width(title) < width(line));
    // Any other wording, in any language, has to stand over the first address.
    return addressesAbove.length === 0 && standsOverEmail(line, top.find(hasEmail));
  });
  return candidates.sort((a, b) => Number(namesEmail(b)) - Number(namesEmail(a)) || width(b) - width(a))[0];
}

/** `Nair, Asha <asha@north.example>` is one value. */
function rejoinName(line: Line): Line {
  const text = unsplit(line);
  return text.includes('<') && emailIn(text) ? { ...line, cells: [text] } : line;
}

function namesEmail({ cells }: Line): boolean {
  return cells.some((cell) => EMAIL_HEADING.test(headingKey(cell)));
}

function hasEmail({ cells }: Line): boolean {
  return cells.some((cell) => emailIn(cell));
}

function standsOverEmail(line: Line, row: Line | undefined): boolean {
  return line.cells.some((cell, index) => isFilled(cell) && emailIn(row?.cells[index]));
}

function width({ cells }: Line): number {
  return cells.filter(isFilled).length;
}
