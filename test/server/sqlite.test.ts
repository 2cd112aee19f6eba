import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../server/sqlite/Connection.ts';
import { openSqlite } from '../../server/sqlite/open.ts';
import { makeTempDir, removeDir } from './harness.ts';

const TABLES = `
  CREATE TABLE posts (id INTEGER PRIMARY KEY, title TEXT UNIQUE) STRICT;
  CREATE TABLE replies (postId INTEGER REFERENCES posts ON DELETE CASCADE) STRICT;`;
const ADD = 'INSERT INTO posts (title) VALUES (?)';
let file;

beforeEach(async () => {
  const dir = await makeTempDir();
  file = join(dir, 'test.db');
  return () => removeDir(dir);
});

function closedLater(connection) {
  onTestFinished(() => connection.close());
  return connection;
}

const open = (...later) => closedLater(openSqlite(file, [TABLES, ...later]));
const titlesOnDisk = (path = file) =>
  closedLater(new Connection(path)).values('SELECT title FROM posts ORDER BY id').flat();

test.each([
  ['run', ADD],
  ['all', `${ADD} RETURNING id`],
  ['get', `${ADD} RETURNING id`],
  ['values', `${ADD} RETURNING id`],
])(
  'a write by %s reaches the disk after one that met a lock, broke a rule or found no room',
  (method, sql) => {
    const connection = open();
    const write = (title) => connection[method](sql, [title]);
    const other = closedLater(new Connection(file));
    connection.exec('PRAGMA busy_timeout = 0');

    other.exec('BEGIN IMMEDIATE');
    expect(() => write('locked out')).toThrow('database is locked');
    other.exec('ROLLBACK');
    write('one');
    expect(() => write('one')).toThrow('UNIQUE');
    write('two');
    connection.exec('PRAGMA max_page_count = 10');
    expect(() => write('long'.repeat(50_000))).toThrow('full');
    write('three');

    expect(titlesOnDisk()).toEqual(['one', 'two', 'three']);
  },
);

test('a transaction keeps all or nothing, and a nested one fails alone', () => {
  const connection = open();
  const addTwice = (title) => connection.transaction(() => [1, 2].map(() => connection.run(ADD, [title])));
  expect(() => addTwice('alone')).toThrow('UNIQUE');
  connection.transaction(() => {
    connection.run(ADD, ['outer']);
    expect(() => addTwice('inner')).toThrow('UNIQUE');
  });
  expect(titlesOnDisk()).toEqual(['outer']);
});

test('values that the driver mishandles are stored whole, or refused', () => {
  const connection = open();
  expect(connection.values('SELECT json_array(?, ?, ?, ?), ?', [true, 5, 1.5, undefined, 'a\0b'])).toEqual([
    ['[1,5,1.5,null]', 'a\uFFFDb'],
  ]);
  expect(() => connection.run(ADD, [{}])).toThrow('cannot store');
  connection.close();
  expect(() => connection.run(ADD, ['late'])).toThrow('The database is closed');
});

test('once closed, the file alone holds everything', async () => {
  const connection = open();
  connection.run(ADD, ['kept']);
  connection.close();
  await copyFile(file, `${file}.copy`);
  expect(titlesOnDisk(`${file}.copy`)).toEqual(['kept']);
});

test('a second server is refused until the first has closed', () => {
  const first = open();
  expect(open).toThrow('another Campus Admin is running on it');
  first.close();
  expect(open().all('SELECT * FROM posts')).toEqual([]);
});

function writeThread() {
  const connection = open();
  connection.run(ADD, ['thread']);
  connection.run('INSERT INTO replies VALUES (1)');
  connection.close();
}

test('a migration that rebuilds a table keeps its children, and they still follow a delete', () => {
  writeThread();
  const connection = open(`
    CREATE TABLE newPosts (id INTEGER PRIMARY KEY, title TEXT NOT NULL) STRICT;
    INSERT INTO newPosts SELECT * FROM posts;
    DROP TABLE posts;
    ALTER TABLE newPosts RENAME TO posts;`);
  expect(connection.all('SELECT * FROM replies')).toEqual([{ postId: 1 }]);
  connection.run('DELETE FROM posts');
  expect(connection.all('SELECT * FROM replies')).toEqual([]);
});

test.each([
  ['leaves an orphan', 'DELETE FROM posts', 'rows of replies without a parent'],
  ['fails midway', 'DELETE FROM posts; DELETE FROM nowhere', 'no such table'],
])('a migration that %s changes nothing', (_, migration, message) => {
  writeThread();
  expect(() => open(migration)).toThrow(message);
  expect(open().values('SELECT title FROM posts')).toEqual([['thread']]);
});
