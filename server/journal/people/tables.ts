export const ERASURE_TABLES = `
  CREATE TABLE erasures (
    scope TEXT NOT NULL,
    number INTEGER NOT NULL,
    -- Their account's id, if one is known.
    accountId TEXT NOT NULL,
    startedAt TEXT NOT NULL,
    -- Who they are, since the platform cannot say once they are deleted. Null when it is finished.
    identity TEXT,
    receipt TEXT,
    PRIMARY KEY (scope, number)
  );

  -- What a delete's entry becomes when its copy stops being evidence. With no content, the copy goes whole.
  CREATE TABLE heldCopies (entryId INTEGER PRIMARY KEY REFERENCES entries, name TEXT, content TEXT);

  ALTER TABLE owner ADD needsVacuum INTEGER NOT NULL DEFAULT 0;
`;
