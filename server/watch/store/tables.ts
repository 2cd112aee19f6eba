/** No row that outlasts a delivery says when a report came, by a time or by its place in a table. */
export const WATCH_TABLES = `
  -- The accounts of the set-up, without their secrets. Until one has signed in, its scope is its own.
  CREATE TABLE watchAccounts (
    email TEXT PRIMARY KEY,
    scope TEXT NOT NULL,
    adminId TEXT,
    campus TEXT,
    lastReadAt TEXT,
    blindness TEXT,
    roundsToWholeRead INTEGER NOT NULL DEFAULT 0,
    digestDay TEXT
  ) WITHOUT ROWID;

  CREATE TABLE watchLists (
    scope TEXT NOT NULL,
    resource TEXT NOT NULL,
    -- When the watch began. Null once the list has been read to its end.
    firstReadSince TEXT,
    total INTEGER,
    -- Where the whole read goes on, if one is under way.
    nextPage INTEGER,
    pageSize INTEGER,
    PRIMARY KEY (scope, resource)
  ) WITHOUT ROWID;

  CREATE TABLE watchRows (
    scope TEXT NOT NULL,
    resource TEXT NOT NULL,
    id TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    repliesDue INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (scope, resource, id)
  ) WITHOUT ROWID;

  CREATE TABLE alertChoices (
    scope TEXT NOT NULL,
    adminId TEXT NOT NULL,
    choices TEXT NOT NULL,
    PRIMARY KEY (scope, adminId)
  ) WITHOUT ROWID;

  -- Deleted on delivery. The recipient is an admin's address, or 'webhook'.
  CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    account TEXT NOT NULL,
    recipient TEXT NOT NULL,
    kind TEXT NOT NULL,
    count INTEGER NOT NULL,
    urgent INTEGER NOT NULL,
    lines TEXT NOT NULL
  );

  -- What will be told again unless somebody takes it. Deleted when that is decided.
  CREATE TABLE reminders (
    scope TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    isUrgent INTEGER NOT NULL,
    dueAt INTEGER NOT NULL,
    PRIMARY KEY (scope, kind, subject)
  ) WITHOUT ROWID;

  CREATE TABLE sentAlerts (
    scope TEXT NOT NULL,
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    mails INTEGER NOT NULL,
    posts INTEGER NOT NULL,
    PRIMARY KEY (scope, day, kind)
  ) WITHOUT ROWID;

  -- The demo's mail.
  CREATE TABLE keptMail (
    scope TEXT NOT NULL,
    day TEXT NOT NULL,
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    times INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (scope, day, recipient, subject, text)
  ) WITHOUT ROWID;
`;
