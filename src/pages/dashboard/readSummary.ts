import type { CampusDataProvider } from '../../dataProvider/index.ts';
import type { Row } from '../../dataProvider/records.ts';
import { text } from '../../dataProvider/values.ts';
import { translate, type MessageKey } from '../../i18n/index.ts';
import { resourcesOf } from '../../resources/index.ts';
import type { ReadControls } from '../../views/reads/LongRead.ts';

export interface SummaryLine {
  section: string;
  what: string;
  /** Null when the platform gives no dates to count by. */
  count: number | null;
  note: string;
}

const SECTIONS: [title: MessageKey, lists: string[]][] = [
  ['pages.summary.signUps', ['students', 'alumni']],
  ['pages.summary.posts', ['forums', 'rides', 'marketplace', 'lost&found', 'alumni-posts', 'events']],
  ['pages.summary.reports', ['anonymous-reports']],
];
const DECISIONS: Record<string, MessageKey> = {
  approve: 'pages.summary.approved',
  reject: 'pages.summary.rejected',
  delete: 'pages.summary.deleted',
};

/** A date without a time is a calendar day, and so begins at the admin's midnight. */
const momentOf = (date: string): Date => new Date(date.length === 10 ? `${date}T00:00` : date);

function countBetween(rows: Row[], from: Date, to: Date): Pick<SummaryLine, 'count' | 'note'> {
  const dates = rows.flatMap(({ createdAt }) => (text(createdAt) ? momentOf(text(createdAt)) : []));
  const undated = rows.length - dates.length;
  return {
    count:
      undated > 0 && dates.length === 0 ? null : dates.filter((date) => date >= from && date < to).length,
    note: undated > 0 ? translate('pages.summary.undated', { count: undated }) : '',
  };
}

/** What came in during the month that begins at `from`, and what the admins decided, where there is a journal. */
export async function readSummary(
  api: CampusDataProvider,
  { from, hasJournal }: { from: Date; hasJournal: boolean },
  controls: ReadControls,
): Promise<SummaryLine[]> {
  const to = new Date(from.getFullYear(), from.getMonth() + 1);
  const lines: SummaryLine[] = [];
  for (const [section, names] of SECTIONS) {
    for (const { name, label } of resourcesOf('collegeAdmin').filter(({ name }) => names.includes(name))) {
      const { data } = await api.getAll(name, controls);
      lines.push({
        section: translate(section),
        what: translate.declared(label),
        ...countBetween(data, from, to),
      });
    }
  }
  if (!hasJournal) return lines;

  const { data, unknown } = await api.countActions({
    from: from.toISOString(),
    to: to.toISOString(),
    signal: controls.signal,
  });
  for (const [action, what] of Object.entries(DECISIONS)) {
    const totalOf = (tallies: typeof data): number =>
      tallies.reduce((sum, tally) => sum + (tally.action === action ? tally.count : 0), 0);
    const note = totalOf(unknown) > 0 ? translate('pages.summary.unknown', { count: totalOf(unknown) }) : '';
    lines.push({
      section: translate('pages.summary.decisions'),
      what: translate(what),
      count: totalOf(data),
      note,
    });
  }
  return lines;
}
