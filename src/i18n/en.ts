import reactAdmin from 'ra-language-english';
import { alerts } from './en/alerts.ts';
import { atStart } from './en/atStart.ts';
import { cases } from './en/cases.ts';
import { events } from './en/events.ts';
import { find } from './en/find.ts';
import { flags } from './en/flags.ts';
import { jobs } from './en/jobs.ts';
import { journal } from './en/journal.ts';
import { pages } from './en/pages.ts';
import { personData } from './en/personData.ts';
import { reasons } from './en/reasons.ts';
import { record } from './en/record.ts';
import { review } from './en/review.ts';
import { roster } from './en/roster.ts';
import { sheets } from './en/sheets.ts';
import { trends } from './en/trends.ts';
import { writes } from './en/writes.ts';

const later = {
  alerts,
  cases,
  events,
  find,
  flags,
  jobs,
  journal,
  pages,
  personData,
  reasons,
  record,
  review,
  roster,
  sheets,
  trends,
  writes,
};

/** The console's own messages. Every language has the same keys. */
export type Catalogue = typeof atStart & typeof later;

type Messages = { [name: string]: string | Messages };

/** An area may have messages on both sides. */
function joined(first: Messages, second: Messages): Messages {
  const all = { ...first };
  for (const [name, value] of Object.entries(second)) {
    const other = all[name];
    all[name] = typeof value === 'object' && typeof other === 'object' ? joined(other, value) : value;
  }
  return all;
}

export const en = { ...reactAdmin, ...(joined(atStart, later) as Catalogue) };
