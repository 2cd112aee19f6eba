const firstTables = `
CREATE TABLE universities (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityName TEXT NOT NULL COLLATE NOCASE,
  emailDomain TEXT NOT NULL,
  campus TEXT NOT NULL COLLATE NOCASE,
  UNIQUE (universityName, campus)
) STRICT;

CREATE TABLE users (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT REFERENCES universities ON DELETE CASCADE,
  role TEXT NOT NULL,
  status TEXT NOT NULL,
  firstName TEXT NOT NULL,
  lastName TEXT NOT NULL,
  email TEXT NOT NULL COLLATE NOCASE UNIQUE,
  passwordHash TEXT,
  department TEXT,
  year TEXT,
  bio TEXT,
  campus TEXT,
  profilePicture TEXT,
  nameAndEmail TEXT GENERATED ALWAYS AS (firstName || ' ' || lastName || ' ' || email) STORED,
  CHECK ((role = 'superAdmin') = (universityId IS NULL))
) STRICT;
-- Holds all that a list filters or searches by, so that a scan never leaves the index.
CREATE INDEX usersByCampus ON users (universityId, role, createdAt, _id, status, department, nameAndEmail);

CREATE TABLE sessions (
  tokenHash TEXT PRIMARY KEY,
  userId TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  expiresAt TEXT NOT NULL
) STRICT;
CREATE INDEX sessionsByUser ON sessions (userId);
CREATE TRIGGER endSessionsWithApproval AFTER UPDATE OF status ON users WHEN new.status <> 'approved'
BEGIN
  DELETE FROM sessions WHERE userId = new._id;
END;

CREATE TABLE skills (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  name TEXT NOT NULL COLLATE NOCASE UNIQUE
) STRICT;

CREATE TABLE userSkills (
  userId TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  skillId TEXT NOT NULL REFERENCES skills ON DELETE CASCADE,
  PRIMARY KEY (userId, skillId)
) STRICT;

CREATE TABLE events (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  status TEXT NOT NULL,
  title TEXT NOT NULL,
  category TEXT NOT NULL,
  department TEXT NOT NULL,
  date TEXT NOT NULL,
  startTime TEXT NOT NULL,
  endTime TEXT NOT NULL,
  eventImage TEXT
) STRICT;
CREATE INDEX eventsByCampus ON events (universityId, createdAt, _id);
CREATE INDEX eventsByAuthor ON events (authorId);

CREATE TABLE attendance (
  eventId TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
  userId TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  part TEXT NOT NULL,
  PRIMARY KEY (eventId, userId)
) STRICT;
CREATE INDEX attendanceByUser ON attendance (userId);

CREATE TABLE forums (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  title TEXT NOT NULL,
  category TEXT NOT NULL,
  content TEXT NOT NULL,
  forumImage TEXT
) STRICT;
CREATE INDEX forumsByCampus ON forums (universityId, createdAt, _id);
CREATE INDEX forumsByAuthor ON forums (authorId);

CREATE TABLE alumniPosts (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  title TEXT NOT NULL,
  postType TEXT NOT NULL,
  content TEXT NOT NULL,
  contentMethod TEXT NOT NULL,
  number TEXT,
  link TEXT
) STRICT;
CREATE INDEX alumniPostsByCampus ON alumniPosts (universityId, createdAt, _id);
CREATE INDEX alumniPostsByAuthor ON alumniPosts (authorId);

CREATE TABLE replies (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  forumId TEXT REFERENCES forums ON DELETE CASCADE,
  postId TEXT REFERENCES alumniPosts ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  replyText TEXT NOT NULL,
  CHECK ((forumId IS NULL) <> (postId IS NULL))
) STRICT;
CREATE INDEX repliesByForum ON replies (forumId);
CREATE INDEX repliesByPost ON replies (postId);
CREATE INDEX repliesByAuthor ON replies (authorId);

CREATE TABLE rides (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  rideType TEXT NOT NULL,
  pickup TEXT NOT NULL,
  destination TEXT NOT NULL,
  onlyFemale INTEGER NOT NULL,
  seats INTEGER NOT NULL,
  time TEXT NOT NULL,
  vehicle TEXT NOT NULL,
  contact TEXT NOT NULL
) STRICT;
CREATE INDEX ridesByCampus ON rides (universityId, createdAt, _id);
CREATE INDEX ridesByAuthor ON rides (authorId);

CREATE TABLE marketplaceItems (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  title TEXT NOT NULL,
  category TEXT NOT NULL,
  description TEXT NOT NULL,
  condition TEXT NOT NULL,
  price REAL,
  marketImage TEXT
) STRICT;
CREATE INDEX marketplaceItemsByCampus ON marketplaceItems (universityId, createdAt, _id);
CREATE INDEX marketplaceItemsByAuthor ON marketplaceItems (authorId);

CREATE TABLE lostAndFoundItems (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  status TEXT NOT NULL,
  itemName TEXT NOT NULL,
  category TEXT NOT NULL,
  description TEXT NOT NULL,
  whereLost TEXT,
  whereFound TEXT,
  lostfoundImage TEXT
) STRICT;
CREATE INDEX lostAndFoundItemsByCampus ON lostAndFoundItems (universityId, createdAt, _id);
CREATE INDEX lostAndFoundItemsByAuthor ON lostAndFoundItems (authorId);

CREATE TABLE reports (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  title TEXT NOT NULL,
  reason TEXT NOT NULL,
  location TEXT NOT NULL
) STRICT;
CREATE INDEX reportsByCampus ON reports (universityId, createdAt, _id);

CREATE TABLE securityNumbers (
  _id TEXT PRIMARY KEY,
  createdAt TEXT NOT NULL,
  universityId TEXT NOT NULL REFERENCES universities ON DELETE CASCADE,
  authorId TEXT REFERENCES users ON DELETE SET NULL,
  title TEXT NOT NULL,
  subTitle TEXT NOT NULL,
  number TEXT NOT NULL
) STRICT;
CREATE INDEX securityNumbersByCampus ON securityNumbers (universityId, createdAt, _id);
CREATE INDEX securityNumbersByAuthor ON securityNumbers (authorId);
`;

/** A session outlives a rejection, so that its admin can be told of it, but a later approval does not revive it. */
const keepSessionsOfRejected = `
DROP TRIGGER endSessionsWithApproval;
CREATE TRIGGER endOldSessionsOnApproval AFTER UPDATE OF status ON users
WHEN old.status <> 'approved' AND new.status = 'approved'
BEGIN
  DELETE FROM sessions WHERE userId = new._id;
END;
`;

/** A database's version is how many of these it has run. Add to the end, and never edit a released one. */
export const migrations: readonly string[] = [firstTables, keepSessionsOfRejected];
