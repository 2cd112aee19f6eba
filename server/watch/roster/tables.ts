export const ROSTER_TABLES = `
  -- One for each list of accounts. Its emails go when it ends, and the row stays to say so.
  CREATE TABLE rosters (
    scope TEXT NOT NULL,
    list TEXT NOT NULL,
    version INTEGER NOT NULL,
    fileName TEXT NOT NULL,
    tabs TEXT NOT NULL,
    keptAt TEXT NOT NULL,
    keptBy TEXT NOT NULL,
    endsOn TEXT NOT NULL,
    automaticBy TEXT,
    hasStopped INTEGER NOT NULL DEFAULT 0,
    -- The page of pending accounts that the watch looks at next, if it knows of one to approve.
    nextPage INTEGER,
    -- Someone to approve has come meanwhile, perhaps on a page that it has passed.
    isDueAgain INTEGER NOT NULL DEFAULT 0,
    -- Approvals in a row that got no clear answer, and had no effect.
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (scope, list)
  ) WITHOUT ROWID;

  CREATE TABLE rosterEmails (
    scope TEXT NOT NULL,
    list TEXT NOT NULL,
    email TEXT NOT NULL,
    PRIMARY KEY (scope, list, email)
  ) WITHOUT ROWID;

  CREATE INDEX entries_removed_accounts ON entries (scope)
    WHERE action IN ('reject', 'delete') AND subject GLOB 'account/*';
`;
