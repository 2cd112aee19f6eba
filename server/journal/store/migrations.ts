import { FLAG_TABLES } from '../../watch/flags/tables.ts';
import { REPORT_DAYS_TABLE } from '../../watch/store/reportDays.ts';
import { ROSTER_TABLES } from '../../watch/roster/tables.ts';
import { WATCH_TABLES } from '../../watch/store/tables.ts';
import { CASE_TABLES } from '../cases/tables.ts';
import { ERASURE_TABLES } from '../people/tables.ts';
import { READY_REASON_TABLES } from './readyReasons.ts';

/** Append this after a change to how text is folded or what is indexed. Opening the journal fills an empty index. */
const REINDEX = `
  INSERT INTO entryTerms (entryTerms) VALUES ('delete-all');
  UPDATE notes SET words = NULL;
  UPDATE cases SET words = NULL;
`;

/** Append only: a journal's version is how many of these it has had. */
export const migrations = [
  `
  -- One row: 'demo' or 'platform'.
  CREATE TABLE owner (kind TEXT NOT NULL, checkedAt TEXT);

  CREATE TABLE admins (scope TEXT NOT NULL, id TEXT NOT NULL, admin TEXT NOT NULL, PRIMARY KEY (scope, id));

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    scope TEXT NOT NULL,
    at TEXT NOT NULL,
    adminId TEXT NOT NULL,
    admin TEXT NOT NULL,
    action TEXT NOT NULL,
    resource TEXT NOT NULL,
    recordId TEXT,
    subject TEXT,
    name TEXT,
    author TEXT,
    before TEXT,
    after TEXT,
    reason TEXT,
    jobId TEXT,
    overrode INTEGER,
    copyState TEXT,
    outcome TEXT NOT NULL DEFAULT 'unknown',
    message TEXT,
    -- Null until the platform has answered.
    position INTEGER
  );
  CREATE INDEX entries_at ON entries (at);
  CREATE INDEX entries_subject ON entries (scope, subject);
  CREATE INDEX entries_position ON entries (position);
  CREATE INDEX entries_job ON entries (scope, jobId) WHERE jobId IS NOT NULL;

  -- The terms that find each entry, by its id.
  CREATE VIRTUAL TABLE entryTerms USING fts5 (
    terms, content = '', contentless_delete = 1, detail = none, tokenize = ascii
  );

  CREATE TABLE copies (entryId INTEGER PRIMARY KEY REFERENCES entries, at TEXT NOT NULL, content TEXT NOT NULL);
  CREATE INDEX copies_at ON copies (at);

  CREATE TABLE jobs (
    firstEntryId INTEGER PRIMARY KEY REFERENCES entries,
    scope TEXT NOT NULL,
    id TEXT NOT NULL,
    adminId TEXT NOT NULL,
    label TEXT NOT NULL,
    reason TEXT,
    UNIQUE (scope, id)
  );

  -- A job's entries, counted as they are written, so that neither its line nor a filter has to read them.
  CREATE TABLE jobParts (
    firstEntryId INTEGER NOT NULL REFERENCES jobs,
    resource TEXT NOT NULL,
    action TEXT NOT NULL,
    sent INTEGER NOT NULL DEFAULT 1,
    done INTEGER NOT NULL DEFAULT 0,
    refused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (firstEntryId, resource, action)
  ) WITHOUT ROWID;

  CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    scope TEXT NOT NULL,
    at TEXT NOT NULL,
    admin TEXT NOT NULL,
    resource TEXT NOT NULL,
    recordId TEXT NOT NULL,
    subject TEXT NOT NULL,
    position INTEGER NOT NULL,
    text TEXT NOT NULL
  );
  CREATE INDEX notes_subject ON notes (scope, subject);
  CREATE INDEX notes_position ON notes (scope, position);

  CREATE TABLE cases (
    scope TEXT NOT NULL,
    id TEXT NOT NULL,
    position INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (scope, id)
  );
  CREATE INDEX cases_position ON cases (scope, position);
  `,
  `
  ALTER TABLE owner ADD reservedPosition INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE owner ADD lastRanAt TEXT;
  ALTER TABLE owner ADD erasingPausedMs INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE owner ADD indexHoldsErased INTEGER NOT NULL DEFAULT 0;
  UPDATE owner SET
    reservedPosition = coalesce((
      SELECT max(position) FROM (SELECT position FROM notes UNION ALL SELECT position FROM cases)
    ), 0),
    lastRanAt = coalesce((SELECT at FROM entries ORDER BY id DESC LIMIT 1), strftime('%Y-%m-%dT%H:%M:%fZ'));

  -- What a row action calls itself.
  ALTER TABLE entries ADD verb TEXT;
  -- The same for two creates of one record.
  ALTER TABLE entries ADD uniqueKey TEXT;
  -- The message as a key and values, where the words are our own.
  ALTER TABLE entries ADD phrase TEXT;
  CREATE INDEX entries_unique ON entries (scope, resource, uniqueKey) WHERE uniqueKey IS NOT NULL;
  CREATE INDEX entries_deleted_authors ON entries (at) WHERE action = 'delete' AND author IS NOT NULL;

  ALTER TABLE jobs ADD plan TEXT;
  ALTER TABLE notes ADD clientKey TEXT;
  `,
  WATCH_TABLES,
  CASE_TABLES,
  FLAG_TABLES,
  REINDEX,
  REPORT_DAYS_TABLE,
  READY_REASON_TABLES,
  ERASURE_TABLES,
  ROSTER_TABLES,
];
