import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Storage } from './api/call.ts';
import { localApi } from './api/index.ts';
import { countRows } from './db/countRows.ts';
import { openDatabase } from './db/open.ts';
import { users } from './db/schema.ts';
import { StartupError } from '../http/errors.ts';
import { startSite, type RunningServer } from '../http/site.ts';
import { refuseOtherHosts } from './loopback.ts';
import { seed } from './seed/index.ts';

export { DEMO_ACCOUNTS, DEMO_PASSWORD } from './seed/people.ts';

export interface LocalServerOptions {
  /** 0 takes any free port. */
  port: number;
  dataDir: string;
  consoleDir: string;
  /** Seeds exactly this many students on the demo campus, all pending. */
  students?: number;
  /** Seeds the demo campus with this many posts in all, if that is more than it has anyway. */
  posts?: number;
}

export interface LocalServer extends RunningServer {
  /** False when the data folder was already in use, and was left as it is. */
  seeded: boolean;
}

/** Serves the console and the local API, on loopback only: the demo passwords are public. */
export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { port, dataDir, consoleDir, students, posts } = options;
  const storage = await openStorage(resolve(dataDir));
  const { db } = storage;
  try {
    const isEmpty = countRows(db, users) === 0;
    if (isEmpty) await seed(storage, { students, posts });

    const site = await startSite({
      api: localApi(storage),
      consoleDir,
      guard: refuseOtherHosts,
      host: '127.0.0.1',
      port,
    });
    return { url: site.url, seeded: isEmpty, close: () => site.close().finally(() => db.$client.close()) };
  } catch (error) {
    db.$client.close();
    throw error;
  }
}

async function openStorage(dataDir: string): Promise<Storage> {
  const uploadsDir = join(dataDir, 'uploads');
  try {
    await mkdir(uploadsDir, { recursive: true });
    return { db: openDatabase(join(dataDir, 'campus.db')), uploadsDir };
  } catch (cause) {
    throw new StartupError(`Cannot use the data folder ${dataDir}: ${(cause as Error).message}`, { cause });
  }
}
