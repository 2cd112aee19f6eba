import { translate } from '../../../i18n/index.ts';
import { columnLetters } from '../core/columnLetters.ts';
import { isPlainEmailHeading } from './rosterHeaders.ts';
import type { Section } from './rosterSections.ts';
import { clean, headingKey, isFilled } from '../core/text.ts';

export interface EmailColumn {
  label: string;
  /** How many of its addresses have signed up. Here and in `count`, a repeated address counts once. */
  matches: number;
  count: number;
  /** Most of its lines repeat an address, as a class representative's is repeated beside each student. */
  isShared: boolean;
}

const SOMEONE_ELSE =
  /parent|guardian|father|mother|emergency|advis[eo]r|tutor|mentor|\brep\b|representative|monitor|coordinator|teacher|warden|supervisor|अभिभावक|पिता|माता/i;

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
    const letter = columnLetters(index);
    if (!heading) return translate('sheets.file.column', { letter });
    return uses.get(heading) === 1 ? heading : translate('sheets.file.namedColumn', { heading, letter });
  });
}

/** The columns of a section that hold addresses, best first. */
export function emailColumnsOf({ rows }: Section, labels: string[], signedUp: Set<string>): EmailColumn[] {
  const addresses = labels.map((): string[] => []);
  for (const { emails } of rows) for (const [index, email] of emails) addresses[index]?.push(email);
  return labels
    .map((label, index): EmailColumn => {
      const all = addresses[index] ?? [];
      const distinct = [...new Set(all)];
      return {
        label,
        matches: distinct.filter((email) => signedUp.has(email)).length,
        count: distinct.length,
        isShared: 2 * distinct.length <= all.length && !isPlainEmailHeading(label),
      };
    })
    .filter(({ count }) => count > 0)
    .sort(bestFirst);
}

/** The labels of all sections' email columns, best first. */
export function rankLabels(columns: EmailColumn[]): string[] {
  const totals = new Map<string, EmailColumn>();
  for (const { label, matches, count, isShared } of columns) {
    const total = totals.get(label) ?? { matches: 0, count: 0, isShared: false };
    totals.set(label, {
      label,
      matches: total.matches + matches,
      count: total.count + count,
      isShared: total.isShared || isShared,
    });
  }
  return [...totals.values()].sort(bestFirst).map(({ label }) => label);
}

/** A section may call the column something else. A parent's address never stands in for a student's. */
export function columnFor(label: string, columns: EmailColumn[]): EmailColumn | undefined {
  return (
    columns.find((column) => headingKey(column.label) === headingKey(label)) ??
    columns.find((column) => !column.isShared && SOMEONE_ELSE.test(column.label) === SOMEONE_ELSE.test(label))
  );
}

/** The students' own column, with the most sign-ups in it. */
function bestFirst(a: EmailColumn, b: EmailColumn): number {
  const demotion = ({ label, isShared }: EmailColumn): number => Number(SOMEONE_ELSE.test(label) || isShared);
  return demotion(a) - demotion(b) || b.matches - a.matches || b.count - a.count;
}
