import type { Rolldown } from 'vite';

/**
 * The modules that head each chunk, by the end of their path. A chunk also takes what they import, unless an
 * earlier one has, so it can need only those before it. Left alone, the bundler makes over 100 small files.
 */
const CHUNKS: Record<string, string[]> = {
  // Every write needs this much of the journal's calls, with or without a journal.
  conflict: ['journal/conflict.ts'],
  journalCalls: ['createJournal.ts'],
  client: ['react-dom/client.js'],
  Frame: ['shell/Frame.tsx'],
  App: ['app/App.tsx'],
  // What a first screen asks for as soon as it is drawn.
  afterStart: ['Live.tsx', 'OpenCases.tsx', 'CampusTable.tsx', 'ReferenceName.tsx', 'UniversityDetail.tsx'],
  helpers: ['foldText.ts', 'useLagging.ts', 'useCheckedRosters.ts'],
  menus: ['PopupMenuList.tsx', 'SidebarDrawer.tsx'],
  record: ['Show.tsx', 'RecordOverlay.tsx', 'singleWrites.ts', 'ReasonDialog.tsx', 'RejectDialog.tsx'],
  jobs: ['JobConfirmation.tsx', 'RunningJob.tsx', 'BackgroundJob.tsx', 'UnfinishedJobs.tsx'],
  find: [
    'SearchPage.tsx',
    'PersonPage.tsx',
    'ActivityPage.tsx',
    'SearchDialog.tsx',
    'SearchOffer.tsx',
    'RecordPicker.tsx',
    'Leads.tsx',
  ],
  forms: ['Edit.tsx', 'Create.tsx', 'Profile.tsx', 'FilterPanel.tsx'],
  // Last, so that nothing else brings it to a console that has no journal.
  journal: ['History.tsx', 'CaseView.tsx', 'RecordSection.tsx', 'PersonSection.tsx'],
};

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  ...Object.entries(CHUNKS).map(([name, ends]) => ({
    name,
    test: (id: string) => ends.some((end) => id.endsWith(`/${end}`)),
  })),
];
