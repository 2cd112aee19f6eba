import type { RosterTab } from '../../../dataProvider/journal/rosters.ts';
import { emailKey } from './emailIn.ts';
import { columnFor, emailColumnsOf, labelsOf, rankLabels } from './rosterColumns.ts';
import { hasEmail } from './rosterHeaders.ts';
import { rosterSections, type Section } from './rosterSections.ts';
import { type Standing, standingOf, withdrawalIn } from './rosterTitles.ts';
import {
  checkRowCount,
  type Line,
  MAX_COLUMNS,
  MAX_HEADING_LINES,
  MAX_ROWS,
  type Sheet,
  SheetError,
  tooManyRows,
} from '../core/sheet.ts';
import { clean } from '../core/text.ts';

/** A tab, or a titled section of one, which the admin can tick or untick. */
export interface Part {
  id: string;
  /** Of a text file, its name. */
  tab: string;
  /** Empty if it has no title. */
  section: string;
  standing: Standing;
  isTicked: boolean;
  /** Of its lines that have an address. */
  count: number;
}

export interface PlacedLine {
  line: Line;
  tab: string;
}

export interface Entry extends PlacedLine {
  section: string;
  email: string;
  /** Of the line's cells, as its own section heads them. */
  labels: string[];
}

/** Each line but titles, headers and hidden rows that are left out is in exactly one of these. */
export interface RosterLines {
  signedUp: Entry[];
  notSignedUp: Entry[];
  repeats: (Entry & { first: Entry })[];
  leftOut: (Entry & { unticked: Part })[];
  unusable: PlacedLine[];
}

export interface Roster extends RosterLines {
  /** The labels of the columns that hold addresses, best first, and of the one that was read. */
  emailColumns: string[];
  emailColumn: string;
  /** The labels of all columns. */
  columns: string[];
  parts: Part[];
  /** The names of the tabs that were read, and of those with no address in them. */
  tabs: string[];
  skippedTabs: string[];
  /** Whether or not they are included. */
  hidden: PlacedLine[];
  has: (email: string) => boolean;
}

export interface RosterChoices {
  column: string;
  /** By the part's id, where the admin has overruled its title. */
  ticks: Record<string, boolean>;
  /** They are left out otherwise: a filter is how a registrar takes people off a list. */
  includesHidden: boolean;
  isOfGraduates: boolean;
}

const STATUS_HEADING = /status|remark|स्थिति/i;

/** Reads every tab that has addresses in it. */
export function readRoster(
  sheets: Sheet[],
  signUps: { email: string }[],
  choices: Partial<RosterChoices> = {},
): Roster {
  const signedUp = new Set(signUps.map(({ email }) => emailKey(email)));
  const tabs = tabsWithAddresses(sheets);
  const sections = tabs.flatMap(({ tab, sections }) =>
    sections.map((section) => {
      const labels = labelsOf(section);
      return { ...section, tab, labels, candidates: emailColumnsOf(section, labels, signedUp) };
    }),
  );
  const emailColumns = rankLabels(sections.flatMap(({ candidates }) => candidates));
  const emailColumn = emailColumns.find((label) => label === choices.column) ?? emailColumns[0];
  if (emailColumn === undefined) throw new SheetError('sheets.faults.noEmails');

  const parts = new Map<string, Part>();
  const columns = new Set<string>();
  const entries: (Entry & { part: Part })[] = [];
  const hidden: PlacedLine[] = [];
  const unusable = tabs.flatMap(({ tab, addressedTitles }) => addressedTitles.map((line) => ({ line, tab })));

  for (const section of sections) {
    const { tab, labels, candidates } = section;
    const index = labels.indexOf(columnFor(emailColumn, candidates)?.label ?? '');
    labels.forEach((label, at) => columns.add(at === index ? emailColumn : label));
    const partOf = partFinder(section, parts, choices);
    for (const line of section.rows) {
      if (line.isHidden) hidden.push({ line, tab });
      const email = line.emails.get(index);
      const part = email === undefined ? undefined : partOf(line);
      // A withdrawn line counts though it is hidden: it keeps its person off the other tabs, and keeps its tick box.
      if (line.isHidden && !choices.includesHidden && part?.standing !== 'withdrawn') continue;
      if (email && part) entries.push({ line, tab, section: part.section, email, labels, part });
      else unusable.push({ line, tab });
    }
  }
  if (columns.size > MAX_COLUMNS) throw new SheetError('sheets.faults.columns', { max: MAX_COLUMNS });
  for (const { part } of entries) part.count++;

  const names = tabs.map(({ tab }) => tab);
  return {
    ...sortEntries(
      choices.includesHidden
        ? entries
        : entries.filter(({ line, part }) => !line.isHidden || isWithheld(part)),
      signedUp,
    ),
    ...{ emailColumns, emailColumn, unusable, hidden },
    columns: [...columns],
    parts: [...parts.values()].filter(({ count }) => count > 0),
    tabs: names,
    skippedTabs: sheets.map(({ name }) => name).filter((name) => !names.includes(name)),
  };
}

function tabsWithAddresses(sheets: Sheet[]): { tab: string; sections: Section[]; addressedTitles: Line[] }[] {
  const countOf = (lists: unknown[][]): number => lists.reduce((count, { length }) => count + length, 0);
  if (sheets.some(({ lines }) => lines.length > MAX_ROWS + MAX_HEADING_LINES)) throw tooManyRows();
  const all = sheets.map(({ name, lines }) => {
    const { sections, addressedTitles } = rosterSections(lines);
    const addresses = countOf(sections.map(({ rows }) => rows.filter(hasEmail)));
    // One address with no heading over it is the office's, on a cover page.
    const isCover =
      sheets.length > 1 &&
      addresses === 1 &&
      !sections.some(({ header }) => header?.cells.join().match(/mail/i));
    const standing = isCover && standingOf(name) === 'current' ? 'aside' : standingOf(name);
    const inTab = (section: Section): Section =>
      section.standing === 'current' || standing === 'withdrawn' ? { ...section, standing } : section;
    return { tab: name, sections: sections.map(inTab), addressedTitles, addresses };
  });
  const tabs = all.filter(({ addresses }) => addresses > 0);
  const counted = tabs.length > 0 ? tabs : all;
  checkRowCount(countOf(counted.flatMap(({ sections }) => sections.map(({ rows }) => rows))));
  return tabs;
}

/** A line is of its section's part, unless its own status sets it apart. New parts are added to `parts`. */
function partFinder(
  { tab, title, standing, labels }: Section & { tab: string; labels: string[] },
  parts: Map<string, Part>,
  { ticks, isOfGraduates }: Partial<RosterChoices>,
): (line: Line) => Part {
  const statusColumns = labels.flatMap((label, index) => (STATUS_HEADING.test(label) ? index : []));

  function partFor(section: string, said: Standing): Part {
    const standing = said === 'graduates' && isOfGraduates ? 'current' : said;
    const id = [tab, section, standing].join('\n');
    const part = parts.get(id) ?? {
      id,
      tab,
      section,
      standing,
      isTicked: ticks?.[id] ?? standing === 'current',
      count: 0,
    };
    parts.set(id, part);
    return part;
  }
  return ({ cells }) => {
    for (const index of statusColumns) {
      const word = withdrawalIn(cells[index] ?? '');
      if (word) return partFor(`${labels[index]}: ${word}`, 'withdrawn');
    }
    return partFor(title, standing);
  };
}

const isWithheld = ({ standing, isTicked }: Part): boolean => standing === 'withdrawn' && !isTicked;

function sortEntries(
  entries: (Entry & { part: Part })[],
  signedUp: Set<string>,
): Omit<RosterLines, 'unusable'> & Pick<Roster, 'has'> {
  const groups: Omit<RosterLines, 'unusable'> = { signedUp: [], notSignedUp: [], repeats: [], leftOut: [] };
  // Registrars add someone to "Withdrawn", and forget to take them off their year's tab.
  const withheld = new Map(
    entries.filter(({ part }) => isWithheld(part)).map(({ email, part }) => [email, part]),
  );
  const firstOf = new Map<string, Entry>();

  for (const { part, ...entry } of entries) {
    const unticked = part.isTicked ? withheld.get(entry.email) : part;
    const first = firstOf.get(entry.email);
    if (unticked) groups.leftOut.push({ ...entry, unticked });
    else if (first) groups.repeats.push({ ...entry, first });
    else {
      firstOf.set(entry.email, entry);
      (signedUp.has(entry.email) ? groups.signedUp : groups.notSignedUp).push(entry);
    }
  }
  return { ...groups, has: (email) => firstOf.has(emailKey(email)) };
}

/** An entry's cells under the roster's `columns`, with its address as it was read. */
export function cellsOfEntry({ columns, emailColumn }: Roster, { line, email, labels }: Entry): string[] {
  const cells = new Map(labels.map((label, index) => [label, line.cells[index]]));
  return columns.map((label) => (label === emailColumn ? email : clean(cells.get(label) ?? '')));
}

/** All that the server gets of a file. */
export function emailsToKeep({ signedUp, notSignedUp, tabs }: Roster): {
  emails: string[];
  tabs: RosterTab[];
} {
  const entries = [...signedUp, ...notSignedUp];
  return {
    emails: entries.map(({ email }) => email),
    tabs: tabs.map((name) => ({ name, count: entries.filter(({ tab }) => tab === name).length })),
  };
}

export interface SignUpGroups<SignUp> {
  /** Pending, and on the roster. */
  onRoster: SignUp[];
  /** The same, but with the email of someone who was rejected or deleted. */
  removedBefore: SignUp[];
  /** Pending, and not on the roster. */
  notOnRoster: SignUp[];
  /** On the roster, and approved or rejected already. */
  decided: SignUp[];
}

export function groupSignUps<SignUp extends { email: string; status: string }>(
  { has }: Roster,
  signUps: SignUp[],
  wasRemoved: (signUp: SignUp) => boolean = () => false,
): SignUpGroups<SignUp> {
  const groups: SignUpGroups<SignUp> = { onRoster: [], removedBefore: [], notOnRoster: [], decided: [] };
  for (const signUp of signUps) {
    const isPending = signUp.status.toLowerCase() === 'pending';
    if (isPending && has(signUp.email))
      (wasRemoved(signUp) ? groups.removedBefore : groups.onRoster).push(signUp);
    else if (isPending) groups.notOnRoster.push(signUp);
    else if (has(signUp.email)) groups.decided.push(signUp);
  }
  return groups;
}
