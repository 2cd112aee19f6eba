import { emailIn } from './emailIn.ts';
import {
  type AddressedLine,
  firstHeaderAt,
  hasAtSign,
  hasEmail,
  headingsOf,
  isNextHeader,
  width,
} from './rosterHeaders.ts';
import { namesGroup, saysCurrent, type Standing, standingOf } from './rosterTitles.ts';
import { type Line, unsplit } from '../core/sheet.ts';
import { clean, isFilled } from '../core/text.ts';

/** Rows under one title and header. Rosters are often pasted together from several, each with its own columns. */
export interface Section {
  /** Empty if it has none. */
  title: string;
  standing: Standing;
  header: Line | undefined;
  rows: AddressedLine[];
}

export interface TabLayout {
  sections: Section[];
  /** Titles that give an address, such as the registrar's. */
  addressedTitles: Line[];
}

const PAGE_NUMBER = /^page \d/i;

/**
 * Tells one tab's rows from its titles and headers. It need not have either. A line with an address in it is never
 * taken for one, so a wrong guess cannot lose an address.
 */
export function rosterSections(tabLines: Line[]): TabLayout {
  const lines = tabLines.map(withEmails);
  const headerAt = firstHeaderAt(lines);
  const top = lines.slice(0, Math.max(headerAt, 0));
  const titles = top.filter((line) => !hasEmail(line)).map(textOf);
  return {
    sections: split(titles, lines[headerAt], lines.slice(headerAt + 1)),
    addressedTitles: top.filter(hasAtSign),
  };
}

function withEmails(line: Line): AddressedLine {
  const emails = new Map<number, string>();
  line.cells.forEach((cell, index) => {
    const email = emailIn(cell);
    if (email) emails.set(index, email);
  });
  return { ...line, emails };
}

function split(topTitles: string[], firstHeader: Line | undefined, lines: AddressedLine[]): Section[] {
  const headers = laterHeaders(firstHeader, lines);
  const topTitle = topTitles.find((title) => standingOf(title) !== 'current') ?? topTitles.at(-1) ?? '';
  let section: Section = { title: topTitle, standing: standingOf(topTitle), header: undefined, rows: [] };
  const sections: Section[] = [];
  // "Withdrawn" at the very top, or straight above "Year 1", also covers the "Year 2" that follows.
  let covering = section.standing;

  function begin(changes: Partial<Section>): void {
    sections.push((section = { ...section, ...changes, rows: [] }));
  }
  function beginTitled(title: string, isSure: boolean): void {
    const own = standingOf(title);
    if (saysCurrent(title)) covering = 'current';
    else if (section.rows.length === 0 && section.standing !== 'current') covering = section.standing;
    begin({ title, standing: own !== 'current' ? own : isSure ? covering : section.standing });
  }
  function beginHeaded(header: Line | undefined): void {
    begin({ header });
    // A list of one column may be headed "Withdrawn students".
    if (header && standingOf(firstWordsOf(header)) === 'withdrawn') beginTitled(textOf(header), true);
  }

  beginHeaded(firstHeader);
  lines.forEach((line, at) => {
    if (headers.has(line)) return beginHeaded(line);
    if (!hasEmail(line) && (width(line) === 1 || isSetApart(line))) {
      const text = textOf(line);
      // A printed list repeats its title on every page, which ends no section.
      const isPageTop = (topTitles.includes(text) && !namesGroup(text)) || PAGE_NUMBER.test(text);
      if (!isPageTop && namesGroup(text) && !hasAtSign(line)) return beginTitled(text, true);
      // It may as well be a student with no address, so it stays among the rows, to be reported.
      const followsGap = line.number > (lines[at - 1]?.number ?? line.number) + 1;
      const precedesHeader = headers.has(lines[at + 1]);
      if (!isPageTop && (precedesHeader || isSetApart(line))) beginTitled(text, followsGap);
    }
    const mayBeOneColumn = !section.header || section.header.cells.length === 1;
    section.rows.push(mayBeOneColumn ? rejoinName(line) : line);
  });
  return sections.filter(({ rows }) => rows.length > 0);
}

function laterHeaders(firstHeader: Line | undefined, lines: AddressedLine[]): Set<Line | undefined> {
  const headers = new Set<Line>();
  const addressed = lines.filter(hasEmail);
  let passed = 0;
  let headings = new Set(headingsOf(firstHeader));
  for (const line of lines) {
    if (hasEmail(line)) passed++;
    else if (isNextHeader(line, headings, addressed[passed - 1], addressed[passed])) {
      headers.add(line);
      headings = new Set(headingsOf(line));
    }
  }
  return headers;
}

/** `Nair, Asha <asha@north.example>` is one value. */
function rejoinName(line: AddressedLine): AddressedLine {
  const text = unsplit(line);
  return text.includes('<') && emailIn(text) ? withEmails({ ...line, cells: [text] }) : line;
}

const textOf = ({ cells }: Line): string => [...new Set(cells.filter(isFilled).map(clean))].join(', ');

const firstWordsOf = ({ cells }: Line): string => cells.find(isFilled) ?? '';
const isSetApart = (line: Line): boolean => standingOf(firstWordsOf(line)) !== 'current';
