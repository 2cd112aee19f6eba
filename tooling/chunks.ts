import type { Plugin, Rolldown } from 'vite';

/**
 * The modules that head each chunk, by the end of their path. A chunk also takes what they import, unless an
 * earlier one has, so it can need only those before it. Left alone, the bundler makes over 100 small files.
 */
const CHUNKS: Record<string, string[]> = {
  // Writes, the queue and a person's page need this much of the journal's calls, with or without a journal.
  rules: ['conflict', 'reasons', 'people', 'rosters', 'remembered'].map((name) => `journal/${name}.ts`),
  journalCalls: ['createJournal.ts'],
  client: ['react-dom/client.js'],
  signedOut: ['app/signedOut.tsx'],
  App: ['app/App.tsx'],
  words: ['i18n/en.ts'],
  select: ['ui/Select.tsx'],
  dashboard: ['dashboard/Dashboard.tsx', 'ReviewCallout.tsx'],
  // What a first screen asks for as soon as it is drawn.
  afterStart: [
    'FilterTabs.tsx',
    'PageSize.tsx',
    'Live.tsx',
    'OpenCases.tsx',
    'PressingCases.tsx',
    'CampusTable.tsx',
    'ReferenceName.tsx',
    'UniversityDetail.tsx',
  ],
  helpers: ['useLagging.ts', 'useCheckedRosters.ts'],
  fold: ['foldText.ts'],
  menus: ['PopupMenuList.tsx', 'UserMenu.tsx', 'SidebarDrawer.tsx'],
  record: [
    'Show.tsx',
    'RecordOverlay.tsx',
    'singleWrites.ts',
    'ReasonDialog.tsx',
    'TellDialog.tsx',
    'EventDetails.tsx',
    'RejectDialog.tsx',
  ],
  jobs: ['JobConfirmation.tsx', 'RunningJob.tsx', 'BackgroundJob.tsx', 'UnfinishedJobs.tsx'],
  find: [
    'SearchPage.tsx',
    'PersonPage.tsx',
    'ActivityPage.tsx',
    'SearchDialog.tsx',
    'SearchOffer.tsx',
    'Leads.tsx',
  ],
  forms: ['Edit.tsx', 'Create.tsx', 'Profile.tsx', 'FilterPanel.tsx'],
  // Last, so that nothing else brings it to a console that has no journal.
  journal: ['History.tsx', 'timelineSections.tsx', 'Warnings.tsx'],
  cases: ['ReportCase.tsx', 'CasePage.tsx', 'CaseList.tsx', 'CaseButton.tsx', 'ListTools.tsx'],
};

const isNamed = (id: string, end: string): boolean => id.endsWith(`/${end}`);

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  ...Object.entries(CHUNKS).map(([name, ends]) => ({
    name,
    test: (id: string) => ends.some((end) => isNamed(id, end)),
  })),
];

/** Fails the build on a name that matches nothing. A renamed module would otherwise leave its chunk unnoticed. */
export const checkChunks = (): Plugin => ({
  name: 'check-chunks',
  apply: 'build',
  buildEnd(error) {
    const ids = [...this.getModuleIds()];
    const unmatched = Object.values(CHUNKS)
      .flat()
      .filter((end) => !ids.some((id) => isNamed(id, end)));
    if (!error && unmatched.length > 0)
      this.error(`tooling/chunks.ts names no module by: ${unmatched.join(', ')}`);
  },
});
