export const FLAG_TABLES = `
  CREATE TABLE watchlist (
    scope TEXT NOT NULL,
    -- From what it matches, so that two spellings are one entry.
    id TEXT NOT NULL,
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    isUrgent INTEGER NOT NULL,
    addedAt TEXT NOT NULL,
    addedBy TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (scope, id)
  ) WITHOUT ROWID;

  CREATE TABLE flags (
    scope TEXT NOT NULL,
    id TEXT NOT NULL,
    resource TEXT NOT NULL,
    recordId TEXT NOT NULL,
    subject TEXT NOT NULL,
    isReply INTEGER NOT NULL,
    -- The fingerprints of its text and of the whole copy. They outlast the copy.
    version TEXT NOT NULL,
    copyPrint TEXT NOT NULL,
    -- These three are null once an admin has said that it is fine.
    copy TEXT,
    account TEXT,
    email TEXT,
    isUrgent INTEGER NOT NULL,
    fate TEXT,
    postedAt TEXT NOT NULL,
    flaggedAt TEXT NOT NULL,
    -- When the platform was last known to have what the copy shows, to the hour.
    seenAt TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (scope, id)
  );
  CREATE INDEX flags_record ON flags (scope, resource, recordId);
  CREATE INDEX flags_position ON flags (scope, position);
`;
