import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, InjectOptions } from 'fastify';
import type { ResourceName } from '../../src/dataProvider/endpoints.ts';
import type { CampusDataProvider } from '../../src/dataProvider/index.ts';
import type { WatchStatus } from '../../src/dataProvider/journal/watch.ts';
import { NO_ANSWER, type Platform } from '../http/platform.ts';
import type { Store } from '../journal/store/Store.ts';
import type { GroupCommit } from '../sqlite/GroupCommit.ts';
import { CampusWatch } from './CampusWatch.ts';
import { createMailer } from './channels.ts';
import type { WatchPart } from './part.ts';
import type { Send } from './Session.ts';
import type { SetUp } from './setUp.ts';
import { accountOf, keepAccounts, listAccounts, updateAccount } from './store/accounts.ts';

export const DEFAULT_EVERY_SECONDS = 60;

export interface WatchOptions {
  setUp: SetUp;
  everySeconds?: number | undefined;
  /** Keeps each mail for its admin to read on the watch's page, and sends none. */
  keepsMail?: boolean;
}

interface WatchContext {
  store: Store;
  commits: GroupCommit;
  parts: WatchPart[];
  studentApproval: string | undefined;
}

/** Campuses begin their rounds this far apart, so that the platform does not get all their calls at once. */
const STAGGER_MS = 500;
/** A mail that is cut off is sent again at the next start. */
const FINISH_DELIVERIES_MS = 1000;

/** Reads every campus that has an account, and tells its admins. Until it is started, every campus's watch is off. */
export class Watch {
  everySeconds = DEFAULT_EVERY_SECONDS;
  mail: WatchStatus['mail'] = 'none';
  readonly #context: WatchContext;
  readonly #timers: NodeJS.Timeout[] = [];
  #campuses: CampusWatch[] = [];
  #site: { app: FastifyInstance; platform: Platform } | undefined;

  constructor(context: WatchContext) {
    this.#context = context;
  }

  mount(app: FastifyInstance, platform: Platform): void {
    this.#site = { app, platform };
    app.addHook('preClose', () => this.#stop());
  }

  /** Call it once the site listens. Without options, it forgets the accounts of earlier runs. */
  async start(options: WatchOptions | undefined): Promise<void> {
    const { store, commits } = this.#context;
    const emails = options?.setUp.accounts.map(({ email }) => email) ?? [];
    if (emails.length + listAccounts(store).length > 0)
      await commits.commit(() => keepAccounts(store, emails));
    if (!options) return;

    const { publicUrl, smtp, from, accounts } = options.setUp;
    this.everySeconds = options.everySeconds ?? DEFAULT_EVERY_SECONDS;
    this.mail = options.keepsMail ? 'kept' : smtp ? 'smtp' : 'none';
    const everyMs = this.everySeconds * 1000;
    const mailer = options.keepsMail ? ('kept' as const) : smtp === undefined ? smtp : createMailer(smtp);
    const log = (line: string): void => this.#site?.app.log.error(line);
    const context = { ...this.#context, publicUrl, from, mailer, everyMs, log, send: this.#send };
    this.#campuses = accounts.map((account) => new CampusWatch(account, context));

    for (const [index, campus] of this.#campuses.entries()) {
      const begin = (): void => {
        this.#timers.push(setInterval(() => campus.tick(), everyMs).unref());
        campus.tick();
      };
      if (index === 0) begin();
      else this.#timers.push(setTimeout(begin, (index * STAGGER_MS) % everyMs).unref());
    }
  }

  get isBlind(): boolean {
    return (
      this.#campuses.length > 0 &&
      listAccounts(this.#context.store).some(({ blindness }) => blindness !== null)
    );
  }

  campusOf(scope: string): CampusWatch | undefined {
    const account = accountOf(this.#context.store, scope);
    return this.#campuses.find(({ email }) => email === account?.email);
  }

  /** The campus's watch account, once it has signed in. */
  dataOf(scope: string): CampusDataProvider | undefined {
    const campus = this.campusOf(scope);
    return campus?.rounds && campus.session.data;
  }

  /** Starts the whole read of these lists, or of all, from their first page. Call it inside a commit. */
  readAgain(scope: string, resources?: ResourceName[]): void {
    const campus = this.campusOf(scope);
    if (campus?.rounds) campus.rounds.beginWholeRead((resource) => resources?.includes(resource) ?? true);
    else if (campus) updateAccount(this.#context.store, campus.email, { roundsToWholeRead: 0 });
  }

  /** An extra round that looks at every list, for one campus or for all. It never rejects. */
  async roundNow(scope?: string): Promise<void> {
    const campus = scope === undefined ? undefined : this.campusOf(scope);
    // Just after the first start, an account's campus may not be known yet.
    const asked = campus ? [campus] : this.#campuses.filter(({ rounds }) => scope === undefined || !rounds);
    await Promise.all(asked.map((one) => one.runRound(true)));
  }

  /** The round that the clock would run next, for every campus. */
  async nextRound(): Promise<void> {
    await Promise.all(this.#campuses.map((campus) => campus.runRound(false)));
  }

  /** Resolves when the rounds under way have ended, and their alerts have been tried. */
  async idle(): Promise<void> {
    await Promise.all(this.#campuses.map((campus) => campus.idle()));
  }

  /** Lists go straight to the platform. Writes come in at the site's door, so that the journal records them. */
  readonly #send: Send = async (call) => {
    if (!this.#site) return NO_ANSWER;
    const { app, platform } = this.#site;
    if (call.method === 'GET' && call.url.startsWith('/api/')) {
      const position = this.#context.store.clock.now();
      const reply = await platform.send(call);
      return { ...reply, headers: { ...reply.headers, 'journal-position': position } };
    }
    const reply = await app.inject({ ...call, method: call.method as InjectOptions['method'] });
    return { status: reply.statusCode, headers: reply.headers, body: reply.rawPayload };
  };

  async #stop(): Promise<void> {
    this.#site = undefined;
    for (const timer of this.#timers) clearTimeout(timer);
    const delivered = Promise.all(this.#campuses.map(({ outbox }) => outbox.idle()));
    await Promise.race([delivered, sleep(FINISH_DELIVERIES_MS, undefined, { ref: false })]);
  }
}
