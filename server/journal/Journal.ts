import type { FastifyInstance } from 'fastify';
import { phrase } from '../../src/dataProvider/messages.ts';
import type { Platform } from '../http/platform.ts';
import type { SiteJournal } from '../http/site.ts';
import type { UnderWay } from '../http/UnderWay.ts';
import { GroupCommit } from '../sqlite/GroupCommit.ts';
import { Health } from '../sqlite/Health.ts';
import { PARTS } from '../watch/parts.ts';
import { Watch } from '../watch/Watch.ts';
import { Queues } from './Queues.ts';
import { journalRoutes, ROUTES } from './routes/index.ts';
import { Sessions } from './Sessions.ts';
import { Standings } from './Standings.ts';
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
  /** The demo adds one of its own, before they are mounted. */
  readonly routes = [...ROUTES];
  readonly #commits: GroupCommit;
  readonly #health: Health;
  readonly #options: JournalOptions;
  #upkeep: Upkeep | undefined;
  /** For whoever keeps other files in the data folder. Set it before the journal starts. */
  afterErasure: (() => void) | undefined;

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
    const standings = new Standings(store, commits);
    const sessions = new Sessions(platform, (user) => standings.meet(user).catch(logFailure));
    standings.hearSignIns(app, sessions);

    // Taken before anything is read, so that a view never claims a change that it may have missed.
    app.addHook('onRequest', ({ method, url }, reply, done) => {
      if (method === 'GET' && /^\/(api|journal)\//.test(url))
        reply.header('journal-position', store.clock.now());
      done();
    });
    const recorder = new Recorder(store, commits);
    interceptWrites(app, { platform, sessions, underWay, recorder, routes: listRoutes(studentApproval) });
    const upkeep = (this.#upkeep = new Upkeep(store, commits, keepDays, app.log));
    upkeep.afterErasure = this.afterErasure;
    const services = { store, commits, queues: new Queues(), upkeep, watch };
    watch.mount(app, platform);
    await app.register(journalRoutes(this.routes, services, sessions, platform), { prefix: '/journal' });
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
}
