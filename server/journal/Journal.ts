import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance } from 'fastify';
import { phrase } from '../../src/dataProvider/messages.ts';
import type { Platform } from '../http/platform.ts';
import type { SiteJournal } from '../http/site.ts';
import type { UnderWay } from '../http/UnderWay.ts';
import { GroupCommit } from '../sqlite/GroupCommit.ts';
import { Health } from '../sqlite/Health.ts';
import { PARTS } from '../watch/parts.ts';
import { isWatchAccount } from '../watch/store/accounts.ts';
import { Watch } from '../watch/Watch.ts';
import type { Caller } from './caller.ts';
import { Queues } from './Queues.ts';
import { journalRoutes } from './routes/index.ts';
import { Sessions } from './Sessions.ts';
import { findAdmin, saveAdmin } from './store/admins.ts';
import { openStore, type Owner } from './store/open.ts';
import type { Store } from './store/Store.ts';
import { Upkeep } from './Upkeep.ts';
import { listRoutes } from './writes/calls.ts';
import { interceptWrites } from './writes/intercept.ts';
import { Recorder } from './writes/Recorder.ts';

export interface JournalOptions {
  dataDir: string;
  /** How long a deleted record's copy is kept. */
  keepDays?: number | undefined;
  /** The platform's path for a decision on a student, with `{id}`, where it is not the endpoint table's guess. */
  studentApproval?: string | undefined;
}

const PROBE_BYTES = 256 * 1024;

/** What the admins did, kept in front of either the demo API or the proxy. */
export class Journal implements SiteJournal {
  readonly store: Store;
  readonly watch: Watch;
  readonly #commits: GroupCommit;
  readonly #health: Health;
  readonly #options: JournalOptions;
  #upkeep: Upkeep | undefined;

  constructor(owner: Owner, options: JournalOptions) {
    this.store = openStore(options.dataDir, owner);
    this.#commits = new GroupCommit(this.store.db, (cause) => phrase('journal.unwritable', { cause }));
    this.#health = new Health(this.store.db, options.dataDir);
    this.#options = options;
    const { studentApproval } = options;
    this.watch = new Watch({ store: this.store, commits: this.#commits, parts: PARTS, studentApproval });
  }

  async mount(app: FastifyInstance, platform: Platform, underWay: UnderWay): Promise<void> {
    const { store, watch } = this;
    const commits = this.#commits;
    const { keepDays = 365, studentApproval } = this.#options;
    const logFailure = (error: Error): void => app.log.error(error.message);
    const sessions = new Sessions(platform, (caller) => this.#meet(caller).catch(logFailure));

    // Taken before anything is read, so that a view never claims a change that it may have missed.
    app.addHook('onRequest', ({ method, url }, reply, done) => {
      if (method === 'GET' && /^\/(api|journal)\//.test(url))
        reply.header('journal-position', store.clock.now());
      done();
    });
    const recorder = new Recorder(store, commits);
    interceptWrites(app, { platform, sessions, underWay, recorder, routes: listRoutes(studentApproval) });
    const upkeep = (this.#upkeep = new Upkeep(store, commits, keepDays, app.log));
    const services = { store, commits, queues: new Queues(), upkeep, watch };
    watch.mount(app, platform);
    await app.register(journalRoutes(services, sessions), { prefix: '/journal' });
    await upkeep.start();
  }

  async check(): Promise<void> {
    const write = (text: string, needsFlush: boolean): Promise<unknown> =>
      this.#commits.commit(() => this.store.db.run('UPDATE owner SET checkedAt = ?', [text]), { needsFlush });
    // After a failed write, a small one proves nothing: it may fit where an entry does not.
    if (this.#commits.hasFailed) await write(' '.repeat(PROBE_BYTES), true);
    await write(new Date().toISOString(), false);
    this.#health.check();
  }

  close(): void {
    this.#upkeep?.stop();
    this.store.db.close();
  }

  /** Lists an admin among their colleagues, who can then filter by them and give them cases. */
  async #meet(caller: Caller): Promise<void> {
    const isKnown = isDeepStrictEqual(findAdmin(this.store, caller.scope, caller.admin.id), caller.admin);
    if (isKnown || !caller.isApproved || isWatchAccount(this.store, caller.admin.email)) return;
    await this.#commits.commit(() => saveAdmin(this.store, caller), { needsFlush: false });
  }
}
