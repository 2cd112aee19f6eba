import { emailIn } from './emailIn.ts';
import { checkRowCount, type Line, MAX_HEADING_LINES, MAX_LINES, tooManyRows, unsplit } from './sheet.ts';
import { headingKey, isFilled } from './text.ts';

export interface RosterLine extends Line {
  /** By the index of their column. */
  emails: Map<number, string>;
}

/** Rows under one header. Rosters are often pasted together from several, each with its own columns. */
export interface Section {
  header: Line | undefined;
  rows: RosterLine[];
}

export interface RosterLayout {
  sections: Section[];
  /** Titles that give an address, such as the registrar's. */
  titles: Line[];
}

const PLAIN_EMAIL_HEADING = /^e?mail(?:s|id|address|addresses)?$/;

/**
 * Tells a roster's rows from its titles and headers. It need not have either. A line with an @ in it is never
 * taken for a header, so a wrong guess cannot lose an address.
 */
export function rosterSections(fileLines: Line[]): RosterLayout {
  if (fileLines.length > MAX_LINES) throw tooManyRows();
  const lines = fileLines.map(withEmails);
  const headerAt = firstHeaderAt(lines);
  const titles = lines.slice(0, Math.max(headerAt, 0)).filter(hasAtSign);
  const sections = split(lines[headerAt], lines.slice(headerAt + 1));
  checkRowCount(sections.reduce((count, { rows }) => count + rows.length, 0));
  return { sections, titles };
}

function withEmails(line: Line): RosterLine {
  const emails = new Map<number, string>();
  line.cells.forEach((cell, index) => {
    const email = emailIn(cell);
    if (email) emails.set(index, email);
  });
  return { ...line, emails };
}

/** The header stands over the first addresses, and the likeliest line there is taken. -1 if there is none. */
function firstHeaderAt(lines: RosterLine[]): number {
  const top = lines.slice(0, MAX_HEADING_LINES);
  const [first, second] = lines.filter(hasEmail);
  if (!first) return top.findIndex((line) => headingsOf(line).some((key) => PLAIN_EMAIL_HEADING.test(key)));
  const [header, nextHeader] = [headerOver(top, first), headerOver(top, second)];
  // One address may come before the header, in a title: a narrower line with no email heading over it.
  const isFirstInTitle =
    wording(header, first) === 0 && wording(nextHeader, second) > 0 && width(nextHeader) > width(first);
  return top.findIndex((line) => line === (isFirstInTitle ? nextHeader : header));
}

function headerOver(top: RosterLine[], row: RosterLine | undefined): RosterLine | undefined {
  if (!row) return undefined;
  // Any wording will do, in any language, but a line with a roll number in it is a student's.
  const canHead = (line: Line): boolean =>
    wording(line, row) > 0 || (cellsOver(line, row).some(isFilled) && !line.cells.some(isNumber));
  return top
    .filter((line) => line.number < row.number && !hasAtSign(line) && canHead(line))
    .sort((a, b) => wording(b, row) - wording(a, row) || width(b) - width(a))[0];
}

function split(firstHeader: Line | undefined, lines: RosterLine[]): Section[] {
  let section: Section = { header: firstHeader, rows: [] };
  const sections = [section];
  const addressed = lines.filter(hasEmail);
  let passed = 0;
  let headings = new Set(headingsOf(firstHeader));

  for (const line of lines) {
    if (isNextHeader(line, headings, addressed[passed - 1], addressed[passed])) {
      sections.push((section = { header: line, rows: [] }));
      headings = new Set(headingsOf(line));
    } else {
      const mayBeOneColumn = !section.header || section.header.cells.length === 1;
      section.rows.push(mayBeOneColumn ? rejoinName(line) : line);
      if (hasEmail(line)) passed++;
    }
  }
  return sections;
}

/** A student's line may speak of email too ("Awaiting email ID"), so the word alone is not enough. */
function isNextHeader(line: Line, headings: Set<string>, above?: RosterLine, below?: RosterLine): boolean {
  if (hasAtSign(line)) return false;
  const own = headingsOf(line);
  const repeated = own.filter((heading) => headings.has(heading)).length;
  if (repeated === own.length && repeated === headings.size && repeated > 0) return true;
  if (repeated > 1 && own.some((heading) => heading.includes('mail'))) return true;
  const haveAddressesMoved =
    above && !line.cells.some((_, at) => above?.emails.has(at) && below?.emails.has(at));
  return wording(line, below) > (repeated > 0 || haveAddressesMoved ? 0 : 1);
}

/** How clearly a line names the addresses of a row below it: 2 for "Email", 1 for "Email ID (Official)". */
function wording(line: Line | undefined, row: RosterLine | undefined): number {
  const keys = cellsOver(line, row).map(headingKey);
  if (keys.some((key) => PLAIN_EMAIL_HEADING.test(key))) return 2;
  return Number(keys.some((key) => key.includes('mail')));
}

/** `Nair, Asha <asha@north.example>` is one value. */
function rejoinName(line: RosterLine): RosterLine {
  const text = unsplit(line);
  return text.includes('<') && emailIn(text) ? withEmails({ ...line, cells: [text] }) : line;
}

const cellsOver = (line: Line | undefined, row: RosterLine | undefined): string[] =>
  line?.cells.filter((_, index) => row?.emails.has(index)) ?? [];
const headingsOf = (line: Line | undefined): string[] => line?.cells.map(headingKey).filter(Boolean) ?? [];
const hasEmail = ({ emails }: RosterLine): boolean => emails.size > 0;
const hasAtSign = ({ cells }: Line): boolean => cells.some((cell) => cell.includes('@'));
const isNumber = (cell: string): boolean => /^\d+$/.test(cell.trim());
const width = (line: Line | undefined): number => line?.cells.filter(isFilled).length ?? 0;
