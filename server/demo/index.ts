import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Storage } from './api/call.ts';
import { localApi } from './api/index.ts';
import { postArrival } from './arrivals.ts';
import { countRows } from './db/countRows.ts';
import { openDatabase } from './db/open.ts';
import { users } from './db/schema.ts';
import { StartupError } from '../http/errors.ts';
import { startSite, type RunningServer, type SiteOptions } from '../http/site.ts';
import { Journal, type JournalOptions } from '../journal/Journal.ts';
import type { SetUp } from '../watch/setUp.ts';
import type { Watch } from '../watch/Watch.ts';
import { refuseOtherHosts } from './loopback.ts';
import { seed } from './seed/index.ts';
import { seedJournal } from './seed/journal/index.ts';
import { openWatchAccount } from './watchAccount.ts';

export { DEMO_ACCOUNTS, DEMO_PASSWORD } from './seed/people.ts';

export interface LocalServerOptions extends JournalOptions, Pick<SiteOptions, 'port' | 'consoleDir' | 'log'> {
  /** Seeds exactly this many students on the demo campus, all pending. */
  students?: number;
  /** Seeds the demo campus with this many posts in all, if that is more than it has anyway. */
  posts?: number;
  /** The seconds between the watch's rounds. Without it, there is no watch. */
  watchEvery?: number;
  /** In place of the demo's own, which watches Main Campus and keeps its mail. */
  watchSetUp?: SetUp | undefined;
}

export interface LocalServer extends RunningServer {
  /** False when the data folder was already in use, and was left as it is. */
  seeded: boolean;
  watch: Watch;
}

/** Serves the console, the local API and its journal, on loopback only: the demo passwords are public. */
export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { port, consoleDir, log, students, posts, keepDays, watchEvery, watchSetUp } = options;
  const dataDir = resolve(options.dataDir);
  // First, so that nothing is seeded in a real platform's folder.
  const journal = new Journal('demo', { dataDir, keepDays });
  let storage: Storage | undefined;
  const closeFiles = (): void => {
    storage?.db.$client.close();
    journal.close();
  };
  try {
    storage = await openStorage(dataDir);
    const isEmpty = countRows(storage.db, users) === 0;
    if (isEmpty) {
      await seed(storage, { students, posts });
      seedJournal(journal.store, storage.db);
    }

    const accounts = watchEvery && !watchSetUp ? await openWatchAccount(storage.db) : [];

    // Deleted rows stay in the file until its log is moved into it.
    journal.afterErasure = () => void storage?.db.$client.emptyLog();
    journal.routes.push(['POST', '/demo-arrivals', postArrival(storage.db), 'collegeAdmin']);

    const site = await startSite({
      api: localApi(storage),
      consoleDir,
      guard: refuseOtherHosts,
      host: '127.0.0.1',
      port,
      journal,
      log,
    });
    const { watch } = journal;
    const setUp = watchSetUp ?? { publicUrl: site.url, accounts };
    await watch.start(watchEvery ? { setUp, everySeconds: watchEvery, keepsMail: !watchSetUp } : undefined);
    return { url: site.url, seeded: isEmpty, watch, close: () => site.close().finally(closeFiles) };
  } catch (error) {
    closeFiles();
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
