import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { StartupError } from '../server/http/errors.ts';
import { Connection } from '../server/sqlite/Connection.ts';
import { makePrivate, refuseEmptied } from '../server/sqlite/open.ts';

/** The journal comes last, so that it has an entry for every write in the demo's database. */
const DATABASES = ['campus.db', 'journal.db'];

/** Makes a folder that `--data` can use as it is. It appears whole or not at all. */
export async function backup(dataDir: string, to = datedName()): Promise<void> {
  const databases = DATABASES.filter((name) => existsSync(join(dataDir, name)));
  if (databases.length === 0) {
    throw new StartupError(`There is nothing to back up in ${dataDir}. Name the data folder with --data.`);
  }

  const target = resolve(to);
  let partial: string | undefined;
  try {
    if (existsSync(target) && (await readdir(target)).length > 0) throw new Error('it is not empty');
    await mkdir(dirname(target), { recursive: true });
    partial = await mkdtemp(`${target}.partial-`);
    for (const name of databases) await copyDatabase(join(dataDir, name), join(partial, name));
    const uploads = join(dataDir, 'uploads');
    if (existsSync(uploads)) await cp(uploads, join(partial, 'uploads'), { recursive: true });
    await rename(partial, target);
  } catch (cause) {
    if (partial) await rm(partial, { recursive: true, force: true });
    throw new StartupError(`Cannot back up to ${target}: ${(cause as Error).message}`, { cause });
  }
  console.log(`The backup is in ${target}`);
}

function datedName(): string {
  return `campus-admin-backup-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z`;
}

/** One read transaction, which holds up no write of a running server, and changes nothing in its files. */
async function copyDatabase(from: string, to: string): Promise<void> {
  refuseEmptied(from);
  const db = new Connection(from, { busyTimeoutMs: 5000 });
  try {
    db.exec(`VACUUM INTO '${to.replaceAll("'", "''")}'`);
  } finally {
    db.close();
  }
  makePrivate(to);
  // SQLite does not flush this copy.
  const copy = await open(to, 'r+');
  await copy.sync().finally(() => copy.close());
}
