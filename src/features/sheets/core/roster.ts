import { emailKey } from './emailIn.ts';
import { columnFor, emailColumnsOf, labelsOf, rankLabels } from './rosterColumns.ts';
import { rosterSections } from './rosterSections.ts';
import { type Line, MAX_COLUMNS, SheetError, tooManyColumns } from './sheet.ts';
import { clean } from './text.ts';

export interface Entry {
  line: Line;
  email: string;
  /** Of the line's cells, as its own section heads them. */
  labels: string[];
}

/** Each line but titles and headers is in exactly one of the four lists. */
export interface Roster {
  /** The labels of the columns that hold addresses, best first, and of the one that was read. */
  emailColumns: string[];
  emailColumn: string;
  /** The labels of all columns. */
  columns: string[];
  signedUp: Entry[];
  notSignedUp: Entry[];
  repeats: (Entry & { repeatsLine: number })[];
  unusable: Line[];
  has: (email: string) => boolean;
}

export function readRoster(lines: Line[], signUps: { email: string }[], chosenColumn?: string): Roster {
  const signedUp = new Set(signUps.map(({ email }) => emailKey(email)));
  const layout = rosterSections(lines);
  const sections = layout.sections.map((section) => {
    const labels = labelsOf(section);
    return { rows: section.rows, labels, candidates: emailColumnsOf(section, labels, signedUp) };
  });
  const emailColumns = rankLabels(sections.flatMap(({ candidates }) => candidates));
  const emailColumn = emailColumns.find((label) => label === chosenColumn) ?? emailColumns[0];
  if (emailColumn === undefined) {
    throw new SheetError('The file has no column of email addresses. Add one, with one address in each row.');
  }

  const groups: Pick<Roster, 'signedUp' | 'notSignedUp' | 'repeats' | 'unusable'> = {
    signedUp: [],
    notSignedUp: [],
    repeats: [],
    unusable: layout.titles,
  };
  const columns = new Set<string>();
  const firstLineOf = new Map<string, number>();

  for (const { rows, labels, candidates } of sections) {
    const index = labels.indexOf(columnFor(emailColumn, candidates)?.label ?? '');
    labels.forEach((label, at) => columns.add(at === index ? emailColumn : label));
    for (const line of rows) {
      const email = line.emails.get(index);
      const repeatsLine = firstLineOf.get(email ?? '');
      if (!email) groups.unusable.push(line);
      else if (repeatsLine) groups.repeats.push({ line, email, labels, repeatsLine });
      else {
        firstLineOf.set(email, line.number);
        (signedUp.has(email) ? groups.signedUp : groups.notSignedUp).push({ line, email, labels });
      }
    }
  }
  if (columns.size > MAX_COLUMNS) throw tooManyColumns('The file');
  const has = (email: string): boolean => firstLineOf.has(emailKey(email));
  return { emailColumns, emailColumn, columns: [...columns], ...groups, has };
}

/** An entry's cells under the roster's `columns`, with its address as it was read. */
export function cellsOfEntry({ columns, emailColumn }: Roster, { line, email, labels }: Entry): string[] {
  const cells = new Map(labels.map((label, index) => [label, line.cells[index]]));
  return columns.map((label) => (label === emailColumn ? email : clean(cells.get(label) ?? '')));
}

export interface SignUpGroups<SignUp> {
  /** Pending, and on the roster. */
  onRoster: SignUp[];
  /** Pending, and not on the roster. */
  notOnRoster: SignUp[];
  /** On the roster, and approved or rejected already. */
  decided: SignUp[];
}

export function groupSignUps<SignUp extends { email: string; status: string }>(
  { has }: Roster,
  signUps: SignUp[],
): SignUpGroups<SignUp> {
  const groups: SignUpGroups<SignUp> = { onRoster: [], notOnRoster: [], decided: [] };
  for (const signUp of signUps) {
    const isPending = signUp.status.toLowerCase() === 'pending';
    if (isPending) (has(signUp.email) ? groups.onRoster : groups.notOnRoster).push(signUp);
    else if (has(signUp.email)) groups.decided.push(signUp);
  }
  return groups;
}
