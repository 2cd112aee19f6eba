import { type Line, MAX_HEADING_LINES } from '../core/sheet.ts';
import { headingKey, isFilled } from '../core/text.ts';

export interface AddressedLine extends Line {
  /** By the index of their column. */
  emails: Map<number, string>;
}

const PLAIN_EMAIL_HEADING = /^(?:e?mail(?:s|id|address|addresses)?|ईमल)$/;
const USUAL_HEADING = /^(?:(?:student|full|first|last)?name|(?:roll|s|sr|sl|reg|enroll?ment)(?:no|number))$/;
/** What is typed in place of an address. */
const EXCUSE =
  /\b(?:awaiting|awaited|pending|missing|not|yet|to (?:be|follow|come)|n\/a|tb[acd])\b|^\W*no\b/i;

export const isPlainEmailHeading = (heading: string): boolean =>
  PLAIN_EMAIL_HEADING.test(headingKey(heading));

/** The header stands over the first addresses, and the likeliest line there is taken. -1 if there is none. */
export function firstHeaderAt(lines: AddressedLine[]): number {
  const top = lines.slice(0, MAX_HEADING_LINES);
  const [first, second] = lines.filter(hasEmail);
  if (!first) return top.findIndex(({ cells }) => cells.some(isPlainEmailHeading));
  const [header, nextHeader] = [headerOver(top, first), headerOver(top, second)];
  // One address may come before the header, in a title: a narrower line with no email heading over it.
  const isFirstInTitle =
    wording(header, first) === 0 && wording(nextHeader, second) > 0 && width(nextHeader) > width(first);
  return top.findIndex((line) => line === (isFirstInTitle ? nextHeader : header));
}

function headerOver(top: AddressedLine[], row: AddressedLine | undefined): AddressedLine | undefined {
  if (!row) return undefined;
  // Any wording will do, in any language, but a line with a roll number in it is a student's.
  const canHead = (line: Line): boolean =>
    wording(line, row) > 0 ||
    (cellsOver(line, row).some(isFilled) && !line.cells.some(isNumber) && !isStudents(line, row));
  const score = (line: Line): number =>
    wording(line, row) + Number(headingsOf(line).some((heading) => USUAL_HEADING.test(heading)));
  return top
    .filter((line) => line.number < row.number && !hasAtSign(line) && canHead(line))
    .sort((a, b) => score(b) - score(a) || width(b) - width(a))[0];
}

/** A student's line may speak of email too ("Awaiting email ID"), so the word alone is not enough. */
export function isNextHeader(
  line: Line,
  headings: Set<string>,
  above?: AddressedLine,
  below?: AddressedLine,
): boolean {
  if (hasAtSign(line)) return false;
  const own = headingsOf(line);
  const repeated = own.filter((heading) => headings.has(heading)).length;
  if (repeated === own.length && repeated === headings.size && repeated > 0) return true;
  if (repeated > 1 && own.some((heading) => heading.includes('mail'))) return true;
  const haveAddressesMoved =
    above && !line.cells.some((_, at) => above.emails.has(at) && below?.emails.has(at));
  return wording(line, below) > (repeated > 0 || haveAddressesMoved ? 0 : 1);
}

/** How clearly a line names the addresses of a row below it: 2 for "Email", 1 for "Email ID (Official)". */
function wording(line: Line | undefined, row: AddressedLine | undefined): number {
  if (!line || !row) return 0;
  const cells = cellsOver(line, row);
  if (cells.some(isPlainEmailHeading)) return 2;
  return Number(cells.some((cell) => headingKey(cell).includes('mail')) && !isStudents(line, row));
}

/** It has an excuse where `row` has its address, or a code of the same pattern: CS01 over ME02. */
function isStudents(line: Line, row: AddressedLine): boolean {
  const patternOf = (cell = ''): string =>
    cell
      .trim()
      .replace(/\p{L}+/gu, 'a')
      .replace(/\d+/g, '0');
  const isCode = (cell: string): boolean => /\d/.test(cell) && !/\s/.test(cell.trim());
  return (
    cellsOver(line, row).some((cell) => EXCUSE.test(cell)) ||
    line.cells.some((cell, at) => isCode(cell) && patternOf(cell) === patternOf(row.cells[at]))
  );
}

export const headingsOf = (line: Line | undefined): string[] =>
  line?.cells.map(headingKey).filter(Boolean) ?? [];
export const hasEmail = ({ emails }: AddressedLine): boolean => emails.size > 0;
export const hasAtSign = ({ cells }: Line): boolean => cells.some((cell) => cell.includes('@'));
export const width = (line: Line | undefined): number => line?.cells.filter(isFilled).length ?? 0;
const cellsOver = (line: Line, row: AddressedLine): string[] =>
  line.cells.filter((_, index) => row.emails.has(index));
const isNumber = (cell: string): boolean => /^\d+$/.test(cell.trim());
