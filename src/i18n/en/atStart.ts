// The English that is in the first download: the areas that every list uses, and the few words of the others that are
// shown before their code is fetched. The build fails if the first download uses a key that is not here.
import { api } from './api.ts';
import { common } from './common.ts';
import { fields } from './fields.ts';
import { list } from './list.ts';
import { resources } from './resources.ts';
import { shell } from './shell.ts';

export const atStart = {
  api,
  common,
  fields,
  list,
  resources,
  shell,

  flags: { title: 'Flagged', watch: 'Watch' },
  jobs: {
    selectAll: 'Select all',
    selectTotal: 'Select all %{count}',
    selected: '%{count} selected',
    unselect: 'Unselect',
  },
  cases: {
    closed: 'Closed',
    inProgress: 'In progress',
    new: 'New',
    nobody: 'Nobody',
    owner: 'Owner',
    state: 'State',
    label: 'Cases',
  },
  journal: {
    history: 'History',
  },
  record: {
    unnamed: 'Unnamed %{noun}',
    foundByAuthor: 'Found %{rows} by this author in the whole list',
    selectByAuthor: 'Select all by this author',
  },
  review: { title: 'Review' },
  trends: { title: 'Trends' },
  sheets: {
    export: {
      button: 'Export',
      csv: 'CSV',
      cut: '%{count} cell was cut to the 32,767 characters that Excel can hold |||| %{count} cells were cut to the 32,767 characters that Excel can hold',
      done: 'Exported %{rows}',
      failed: 'No file was made. %{reason}',
      preparing: 'Preparing…',
      xlsx: 'Excel (.xlsx)',
    },
    import: {
      button: 'Import',
    },
    roster: {
      title: 'Check roster',
    },
  },
  writes: {
    notLoaded: 'Nothing was sent, because part of the console could not be loaded. Reload the page.',
  },
  pages: { dashboard: { title: 'Dashboard' } },
  find: {
    activity: { catchUp: 'Catch up', detail: 'Posts and replies from every list.', title: 'What is new' },
    palette: { title: 'Search everything' },
  },
};
