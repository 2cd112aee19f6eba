import reactAdmin from 'ra-language-english';
import { api } from './en/api.ts';
import { common } from './en/common.ts';
import { fields } from './en/fields.ts';
import { find } from './en/find.ts';
import { jobs } from './en/jobs.ts';
import { journal } from './en/journal.ts';
import { list } from './en/list.ts';
import { pages } from './en/pages.ts';
import { record } from './en/record.ts';
import { resources } from './en/resources.ts';
import { review } from './en/review.ts';
import { sheets } from './en/sheets.ts';
import { shell } from './en/shell.ts';
import { writes } from './en/writes.ts';

const own = {
  api,
  common,
  fields,
  find,
  jobs,
  journal,
  list,
  pages,
  record,
  resources,
  review,
  sheets,
  shell,
  writes,
};

/** The console's own messages. Every language has the same keys. */
export type Catalogue = typeof own;

export const en = { ...reactAdmin, ...own };
