/** A migration. It turns each report's case into a numbered one, with that report and its links. */
export const CASE_TABLES = `
  ALTER TABLE cases RENAME TO casesByReport;
  DROP INDEX cases_position;

  CREATE TABLE cases (
    id INTEGER PRIMARY KEY,
    scope TEXT NOT NULL,
    -- Counted for each campus, so that it tells one nothing of another.
    number INTEGER NOT NULL,
    reference TEXT GENERATED ALWAYS AS (printf('%s-%04d', substr(startedAt, 1, 4), number)),
    title TEXT NOT NULL DEFAULT '',
    category TEXT,
    isUrgent INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL DEFAULT 'new',
    owner TEXT,
    arrivedDay TEXT NOT NULL,
    dueDay TEXT,
    isDueByHand INTEGER NOT NULL DEFAULT 0,
    outcome TEXT NOT NULL DEFAULT '',
    startedAt TEXT NOT NULL,
    respondedAt TEXT,
    closedAt TEXT,
    changedAt TEXT NOT NULL,
    changedBy TEXT NOT NULL,
    position INTEGER NOT NULL,
    clientKey TEXT,
    words TEXT,
    UNIQUE (scope, number)
  );
  CREATE INDEX cases_position ON cases (scope, position);

  CREATE TABLE caseEvents (
    id INTEGER PRIMARY KEY,
    caseId INTEGER NOT NULL REFERENCES cases,
    at TEXT NOT NULL,
    admin TEXT NOT NULL,
    -- Null for what a colleague's change cannot conflict with.
    position INTEGER,
    happening TEXT NOT NULL
  );
  CREATE INDEX caseEvents_case ON caseEvents (caseId);

  CREATE TABLE caseOpenings (
    caseId INTEGER NOT NULL REFERENCES cases,
    day TEXT NOT NULL,
    adminId TEXT NOT NULL,
    admin TEXT NOT NULL,
    PRIMARY KEY (caseId, day, adminId)
  ) WITHOUT ROWID;

  CREATE TABLE caseReports (
    id INTEGER PRIMARY KEY,
    caseId INTEGER NOT NULL REFERENCES cases,
    scope TEXT NOT NULL,
    key TEXT NOT NULL,
    -- That of its notes.
    subject TEXT NOT NULL,
    copies INTEGER NOT NULL,
    content TEXT,
    -- The platform has been read for its content.
    wasSought INTEGER NOT NULL DEFAULT 0,
    -- Its notes up to here stay with the case that it left.
    leftPosition INTEGER
  );
  CREATE UNIQUE INDEX caseReports_key ON caseReports (scope, key) WHERE leftPosition IS NULL;
  CREATE INDEX caseReports_subject ON caseReports (scope, subject);
  CREATE INDEX caseReports_case ON caseReports (caseId);

  CREATE TABLE caseLinks (
    id INTEGER PRIMARY KEY,
    caseId INTEGER NOT NULL REFERENCES cases,
    resource TEXT NOT NULL,
    recordId TEXT NOT NULL,
    subject TEXT NOT NULL,
    name TEXT NOT NULL,
    isReply INTEGER NOT NULL DEFAULT 0,
    flag TEXT,
    -- The subject of the account that it is, or that wrote it.
    person TEXT,
    personEmail TEXT,
    linkedAt TEXT,
    unlinkedAt TEXT,
    -- Two copies: from the platform, and from a browser.
    read TEXT,
    saw TEXT,
    changedTo TEXT,
    isErased INTEGER NOT NULL DEFAULT 0,
    original TEXT,
    checkedAt TEXT
  );
  CREATE INDEX caseLinks_case ON caseLinks (caseId);
  CREATE INDEX caseLinks_subject ON caseLinks (subject);

  -- A campus that has no row has the categories that are shipped.
  CREATE TABLE caseCategories (scope TEXT PRIMARY KEY, categories TEXT NOT NULL);

  ALTER TABLE notes ADD withdrawnAt TEXT;
  ALTER TABLE notes ADD withdrawnPosition INTEGER;
  ALTER TABLE notes ADD words TEXT;
  CREATE INDEX notes_unindexed ON notes (id) WHERE words IS NULL;
  CREATE INDEX notes_withdrawn ON notes (scope, withdrawnPosition) WHERE withdrawnPosition IS NOT NULL;

  ALTER TABLE admins ADD gone TEXT;

  INSERT INTO cases (id, scope, number, state, owner, arrivedDay, startedAt, closedAt, changedAt, changedBy, position)
  SELECT oldId, scope, row_number() OVER (PARTITION BY scope ORDER BY startedAt, position), state,
    nullif(content -> 'owner', 'null'), substr(startedAt, 1, 10), startedAt, iif(state = 'closed', changedAt, NULL),
    changedAt, content -> 'changedBy', position
  FROM (
    SELECT rowid AS oldId, *, content ->> 'state' AS state, content ->> 'changedAt' AS changedAt,
      min(content ->> 'changedAt', coalesce((
        SELECT min(at) FROM notes WHERE notes.scope = old.scope AND subject = 'anonymous-reports/' || old.id
      ), '9999')) AS startedAt
    FROM casesByReport AS old
  );

  INSERT INTO caseEvents (caseId, at, admin, position, happening)
  SELECT id, changedAt, changedBy, position, json_object('kind', 'carriedOver', 'state', state, 'owner', json(owner))
  FROM cases;

  INSERT INTO caseReports (caseId, scope, key, subject, copies)
  SELECT rowid, scope, id,
    'anonymous-reports/' || iif(length(id) = 24 AND id NOT GLOB '*[^0-9a-fA-F]*', lower(id), id),
    content ->> 'reports'
  FROM casesByReport;

  INSERT INTO caseLinks (caseId, resource, recordId, subject, name)
  SELECT caseId, resource, recordId,
    iif(resource IN ('students', 'alumni', 'people'), 'account', resource) || '/'
      || iif(length(recordId) = 24 AND recordId NOT GLOB '*[^0-9a-fA-F]*', lower(recordId), recordId),
    name
  FROM (
    SELECT old.rowid AS caseId, link.key AS place, value ->> 'resource' AS resource,
      value ->> 'recordId' AS recordId, value ->> 'name' AS name
    FROM casesByReport AS old, json_each(content, '$.links') AS link
  ) ORDER BY caseId, place;

  UPDATE caseLinks SET (person, personEmail) = (
    SELECT 'account/' || (author ->> 'id'), lower(author ->> 'email') FROM entries
    WHERE scope = (SELECT scope FROM cases WHERE id = caseId) AND subject = caseLinks.subject AND author IS NOT NULL
  );
  UPDATE caseLinks SET person = subject WHERE subject LIKE 'account/%';

  DROP TABLE casesByReport;
`;
