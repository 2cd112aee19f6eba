import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance } from 'fastify';
import type { Platform } from '../http/platform.ts';
import type { SiteJournal } from '../http/site.ts';
import type { UnderWay } from '../http/UnderWay.ts';
import type { Caller } from './caller.ts';
import { Queues } from './Queues.ts';
import { journalRoutes } from './routes/index.ts';
import { Sessions } from './Sessions.ts';
import { findAdmin, saveAdmin } from './store/admins.ts';
import { copiesMadeBy, eraseCopies } from './store/copies.ts';
import { GroupCommit } from '../sqlite/GroupCommit.ts';
import { openStore, type Owner, type Store } from './store/open.ts';
import { interceptWrites } from './writes/intercept.ts';
import { Recorder } from './writes/Recorder.ts';

export interface JournalOptions {
  dataDir: string;
  /** How long a deleted record's copy is kept. */
  keepDays?: number | undefined;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const ERASE_EVERY_MS = 10 * 60 * 1000;
const ERASE_AT_A_TIME = 200;

/** What the admins did, kept in front of either the demo API or the proxy. */
export class Journal implements SiteJournal {
  readonly store: Store;
  readonly #commits: GroupCommit;
  readonly #keepDays: number;
  #eraser: NodeJS.Timeout | undefined;

  constructor(owner: Owner, { dataDir, keepDays = 365 }: JournalOptions) {
    this.store = openStore(dataDir, owner);
    this.#commits = new GroupCommit(this.store.db, 'The journal');
    this.#keepDays = keepDays;
  }

  async mount(app: FastifyInstance, platform: Platform, underWay: UnderWay): Promise<void> {
    const { store } = this;
    const commits = this.#commits;
    const logFailure = (error: Error): void => app.log.error(error.message);
    const sessions = new Sessions(platform, (caller) => this.#meet(caller).catch(logFailure));

    // Taken before anything is read, so that a view never claims a change that it may have missed.
    app.addHook('onRequest', ({ method, url }, reply, done) => {
      if (method === 'GET' && /^\/(api|journal)\//.test(url))
        reply.header('journal-position', store.clock.now());
      done();
    });
    interceptWrites(app, { platform, sessions, underWay, recorder: new Recorder(store, commits) });
    const eraseOldCopies = (): Promise<void> => this.#eraseOldCopies().catch(logFailure);
    const services = { store, commits, queues: new Queues(), eraseOldCopies };
    await app.register(journalRoutes(services, sessions), { prefix: '/journal' });

    this.#eraser = setInterval(() => void eraseOldCopies(), ERASE_EVERY_MS).unref();
    await eraseOldCopies();
  }

  async check(): Promise<void> {
    const write = (): unknown =>
      this.store.db.run('UPDATE owner SET checkedAt = ?', [new Date().toISOString()]);
    await this.#commits.commit(write, { needsFlush: false });
  }

  close(): void {
    clearInterval(this.#eraser);
    this.store.db.close();
  }

  /** Lists an admin among their colleagues, who can then filter by them and give them cases. */
  async #meet(caller: Caller): Promise<void> {
    const isKnown = isDeepStrictEqual(findAdmin(this.store, caller.scope, caller.admin.id), caller.admin);
    if (isKnown || !caller.isApproved) return;
    await this.#commits.commit(() => saveAdmin(this.store, caller), { needsFlush: false });
  }

  async #eraseOldCopies(): Promise<void> {
    const until = new Date(Date.now() - this.#keepDays * DAY_MS);
    const findSome = (): number[] => copiesMadeBy(this.store, until, ERASE_AT_A_TIME);
    if (findSome().length === 0) return;

    for (let ids = findSome(); ids.length > 0; ids = findSome()) {
      await this.#commits.commit(() => eraseCopies(this.store, ids));
    }
    // Until this, the write-ahead log still has their text.
    this.store.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }
}
