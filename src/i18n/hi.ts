// Model-translated, and not yet checked by a speaker of Hindi.
import { alerts } from './hi/alerts.ts';
import { api } from './hi/api.ts';
import { cases } from './hi/cases.ts';
import { common } from './hi/common.ts';
import { events } from './hi/events.ts';
import { fields } from './hi/fields.ts';
import { find } from './hi/find.ts';
import { flags } from './hi/flags.ts';
import { jobs } from './hi/jobs.ts';
import { journal } from './hi/journal.ts';
import { list } from './hi/list.ts';
import { pages } from './hi/pages.ts';
import { personData } from './hi/personData.ts';
import { ra } from './hi/ra.ts';
import { reasons } from './hi/reasons.ts';
import { record } from './hi/record.ts';
import { resources } from './hi/resources.ts';
import { review } from './hi/review.ts';
import { roster } from './hi/roster.ts';
import { sheets } from './hi/sheets.ts';
import { shell } from './hi/shell.ts';
import { trends } from './hi/trends.ts';
import { writes } from './hi/writes.ts';

export const hi = {
  ra,
  alerts,
  api,
  cases,
  common,
  fields,
  events,
  find,
  flags,
  jobs,
  journal,
  list,
  pages,
  personData,
  reasons,
  record,
  resources,
  review,
  roster,
  sheets,
  shell,
  trends,
  writes,
};
