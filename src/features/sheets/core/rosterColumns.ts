import { columnLetters } from './columnLetters.ts';
import type { Section } from './rosterSections.ts';
import { clean, headingKey, isFilled } from './text.ts';

export interface EmailColumn {
  label: string;
  /** How many of its addresses have signed up. */
  matches: number;
  count: number;
}

const SOMEONE_ELSE = /parent|guardian|father|mother|emergency|advis[eo]r|tutor|mentor/i;

/** By index. A column's letter stands in for a missing heading, and tells equal headings apart. */
export function labelsOf({ header, rows }: Section): string[] {
  const headings = header?.cells.map(clean) ?? [];
  const uses = new Map<string, number>();
  for (const heading of headings) uses.set(heading, (uses.get(heading) ?? 0) + 1);
  const length = [header, ...rows].reduce(
    (most, line) => Math.max(most, (line?.cells.findLastIndex(isFilled) ?? -1) + 1),
    0,
  );
  return Array.from({ length }, (_, index) => {
    const heading = headings[index];
    if (!heading) return `Column ${columnLetters(index)}`;
    return uses.get(heading) === 1 ? heading : `${heading} (column ${columnLetters(index)})`;
  });
}

/** The columns of a section that hold addresses, best first. */
export function emailColumnsOf({ rows }: Section, labels: string[], signedUp: Set<string>): EmailColumn[] {
  const columns = labels.map((label) => ({ label, matches: 0, count: 0 }));
  for (const { emails } of rows) {
    for (const [index, email] of emails) {
      const column = columns[index];
      if (!column) continue;
      column.count++;
      if (signedUp.has(email)) column.matches++;
    }
  }
  return columns.filter(({ count }) => count > 0).sort(bestFirst);
}

/** The labels of all sections' email columns, best first. */
export function rankLabels(columns: EmailColumn[]): string[] {
  const totals = new Map<string, EmailColumn>();
  for (const { label, matches, count } of columns) {
    const total = totals.get(label) ?? { matches: 0, count: 0 };
    totals.set(label, { label, matches: total.matches + matches, count: total.count + count });
  }
  return [...totals.values()].sort(bestFirst).map(({ label }) => label);
}

/** A section may call the column something else. A parent's address never stands in for a student's. */
export function columnFor(label: string, columns: EmailColumn[]): EmailColumn | undefined {
  return (
    columns.find((column) => headingKey(column.label) === headingKey(label)) ??
    columns.find((column) => SOMEONE_ELSE.test(column.label) === SOMEONE_ELSE.test(label))
  );
}

/** The students' own column, with the most sign-ups in it. */
function bestFirst(a: EmailColumn, b: EmailColumn): number {
  const demotion = ({ label }: EmailColumn): number => Number(SOMEONE_ELSE.test(label));
  return demotion(a) - demotion(b) || b.matches - a.matches || b.count - a.count;
}
