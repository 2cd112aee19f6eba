import { columnLetters } from './columnLetters.ts';
import { emailIn, emailKey } from './emailIn.ts';
import { rosterTable } from './rosterTable.ts';
import { type Line, SheetError } from './sheet.ts';
import { clean, isFilled } from './text.ts';

export interface EmailColumn {
  index: number;
  label: string;
}

export interface RosterMatch<SignUp> {
  /** Pending, and on the roster. */
  onRoster: SignUp[];
  /** Pending, and not on the roster. */
  notOnRoster: SignUp[];
  /** On the roster, and approved or rejected already. */
  decided: SignUp[];
  notSignedUp: { line: number; email: string }[];
  unusable: { line: number; text: string }[];
}

const SOMEONE_ELSE = /parent|guardian|father|mother|emergency|advis[eo]r|tutor|mentor/i;

/** The columns that hold addresses. The best is first: the students' own, with the most sign-ups in it. */
export function findEmailColumns(lines: Line[], signUps: { email: string }[]): EmailColumn[] {
  const signedUp = signUps.map(({ email }) => emailKey(email));
  const { header, rows } = rosterTable(lines);
  const columns = [...emailsByColumn(rows)].map(([index, emails]) => ({
    index,
    label: labelOf(index, header),
    matches: signedUp.filter((email) => emails.has(email)).length,
    count: emails.size,
  }));
  if (columns.length === 0) {
    throw new SheetError('The file has no column of email addresses. Add one, with one address in each row.');
  }

  const demotion = ({ label }: EmailColumn): number => Number(SOMEONE_ELSE.test(label));
  return columns
    .sort(
      (a, b) => demotion(a) - demotion(b) || b.matches - a.matches || b.count - a.count || a.index - b.index,
    )
    .map(({ index, label }) => ({ index, label }));
}

export function matchRoster<SignUp extends { email: string; status: string }>(
  lines: Line[],
  column: EmailColumn,
  signUps: SignUp[],
): RosterMatch<SignUp> {
  const match: RosterMatch<SignUp> = {
    onRoster: [],
    notOnRoster: [],
    decided: [],
    notSignedUp: [],
    unusable: [],
  };
  const signedUp = new Set(signUps.map(({ email }) => emailKey(email)));
  const listed = new Set<string>();

  for (const { number: line, cells } of rosterTable(lines).rows) {
    const email = emailIn(cells[column.index]);
    if (!email) {
      match.unusable.push({ line, text: cells.filter(isFilled).map(clean).join(', ') });
    } else if (!listed.has(email)) {
      listed.add(email);
      if (!signedUp.has(email)) match.notSignedUp.push({ line, email });
    }
  }

  for (const signUp of signUps) {
    const isListed = listed.has(emailKey(signUp.email));
    const isPending = signUp.status.toLowerCase() === 'pending';
    if (isPending) (isListed ? match.onRoster : match.notOnRoster).push(signUp);
    else if (isListed) match.decided.push(signUp);
  }
  return match;
}

function emailsByColumn(rows: Line[]): Map<number, Set<string>> {
  const emails = new Map<number, Set<string>>();
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      const email = emailIn(cell);
      if (email) emails.set(index, (emails.get(index) ?? new Set<string>()).add(email));
    });
  }
  return emails;
}

/** The column's letter stands in for a missing heading, and tells equal headings apart. */
function labelOf(index: number, header: Line | undefined): string {
  const headings = header?.cells.map(clean) ?? [];
  const heading = headings[index];
  if (!heading) return `Column ${columnLetters(index)}`;
  const isUnique = headings.indexOf(heading) === headings.lastIndexOf(heading);
  return isUnique ? heading : `${heading} (column ${columnLetters(index)})`;
}
