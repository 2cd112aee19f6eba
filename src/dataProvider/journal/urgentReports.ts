import { leadsIn } from '../../text/leads.ts';
import { marksReports, Watchlist } from '../../text/Watchlist.ts';
import { endpoints, textFieldsOf } from '../endpoints.ts';
import { text, type Json } from '../values.ts';
import { REPORTS } from './reportFields.ts';
import type { NewEntry } from './watchlist.ts';

const SOURCES = textFieldsOf(endpoints[REPORTS]);

/**
 * Gives the test of whether a report holds an urgent word or phrase. No number, email or handle counts, in an entry
 * or in a report, or an entry could be used to pick out the reports that name someone.
 */
export function urgencyOfReports(entries: NewEntry[]): (report: Json) => boolean {
  const watchlist = new Watchlist(entries.filter((entry) => entry.isUrgent && marksReports(entry.text)));
  const isUrgent = (written: string): boolean => {
    const matches = watchlist.matchesIn(written);
    const leads = matches.length > 0 ? leadsIn(written) : [];
    return matches.some(
      ({ span }) => !leads.some((lead) => lead.span[0] <= span[0] && span[1] <= lead.span[1]),
    );
  };
  return (report) => SOURCES.some((source) => isUrgent(text(report[source])));
}
