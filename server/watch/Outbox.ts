import type {
  AlertKind,
  TestOutcome,
  TestResult,
  WatchStatus,
} from '../../src/dataProvider/journal/watch.ts';
import type { Store } from '../journal/store/Store.ts';
import type { GroupCommit } from '../sqlite/GroupCommit.ts';
import { addressesFor, adminsOf, domainOf, isForWebhook, isMailable } from './audience.ts';
import { DeliveryError, postToWebhook, type Mailer } from './channels.ts';
import { writeMessage, type News } from './messages.ts';
import type { Alert, DigestLine, WatchPart } from './part.ts';
import { untakenReports } from './reports.ts';
import type { Account } from './setUp.ts';
import { readAccount, type AccountState } from './store/accounts.ts';
import * as alerts from './store/alerts.ts';

export interface OutboxContext {
  store: Store;
  commits: GroupCommit;
  parts: WatchPart[];
  publicUrl: string;
  from: string | undefined;
  /** The demo keeps its mail. */
  mailer: Mailer | 'kept' | undefined;
  everyMs: number;
  log(line: string): void;
}

type Way = keyof TestResult;

const REMIND_AFTER_MS = 15 * 60_000;
const REMINDERS = { reports: 'untakenReports', flags: 'untakenFlags' } as const;
const ROUNDS_AFTER_REFUSAL = 5;

/** One campus's alerts. Each is on disk before it is sent, and stays until its server has taken it. */
export class Outbox {
  readonly #account: Account;
  readonly #context: OutboxContext;
  readonly #running: Record<Way, Promise<void>> = { mail: Promise.resolve(), webhook: Promise.resolve() };
  readonly #queued = new Set<Way>();
  /** For each recipient whose last message failed, when to try again. */
  readonly #retryAt = new Map<string, number>();

  constructor(account: Account, context: OutboxContext) {
    this.#account = account;
    this.#context = context;
  }

  get #state(): AccountState {
    return readAccount(this.#context.store, this.#account.email);
  }

  get status(): Pick<WatchStatus, 'hasWebhook' | 'tellsNobody' | 'undelivered'> {
    const waiting = alerts.listOutbox(this.#context.store, this.#account.email);
    return {
      hasWebhook: this.#account.webhook !== undefined,
      tellsNobody: !this.reachesAnyone('reports') && !this.reachesAnyone('untakenReports'),
      undelivered: waiting.filter(({ recipient }) => this.#retryAt.has(recipient)).length,
    };
  }

  reachesAnyone(kind: AlertKind): boolean {
    return this.#recipientsOf(kind).length > 0;
  }

  /** Call it inside the commit that keeps its cause. */
  add({ kind, count = 1, isUrgent = false, subjects = [] }: Alert, lines: DigestLine[] = []): void {
    const { store, mailer } = this.#context;
    for (const recipient of this.#recipientsOf(kind)) {
      alerts.addToOutbox(store, this.#account.email, recipient, {
        kind,
        count,
        urgent: isUrgent ? count : 0,
        lines,
      });
    }
    // A reminder's time dates its report, so none is kept that nobody has asked for.
    if (!mailer || (kind !== 'reports' && kind !== 'flags') || !this.reachesAnyone(REMINDERS[kind])) return;
    const { scope } = this.#state;
    for (const subject of subjects) {
      alerts.addReminder(store, scope, { kind, subject, isUrgent }, Date.now() + REMIND_AFTER_MS);
    }
  }

  /** Call it inside a commit. */
  addDueReminders(): void {
    const { store, parts } = this.#context;
    const { scope } = this.#state;
    const due = alerts.takeDueReminders(store, scope, Date.now());
    if (due.length === 0) return;
    const untaken = new Set(untakenReports(store, scope));
    for (const { kind, subject, isUrgent } of due) {
      const isTaken =
        kind === 'reports'
          ? !untaken.has(subject)
          : parts.some((part) => part.isTaken?.(store, scope, kind, subject));
      if (!isTaken)
        this.add({ kind: REMINDERS[kind as keyof typeof REMINDERS], isUrgent: Boolean(isUrgent) });
    }
  }

  /** Never rejects. Mail and the webhook do not wait for each other. */
  async deliver(): Promise<void> {
    for (const way of ['mail', 'webhook'] as const) {
      if (this.#queued.has(way)) continue;
      this.#queued.add(way);
      this.#running[way] = this.#running[way]
        .then(() => this.#deliverBy(way))
        .catch((error: Error) => this.#context.log(error.message));
    }
    await this.idle();
  }

  async idle(): Promise<void> {
    await Promise.all(Object.values(this.#running));
  }

  /** A test is not kept for later: its admin is told that it failed. */
  async sendTest(address: string): Promise<TestResult> {
    const { mailer, commits, store } = this.#context;
    const attempt = async (recipient: string, outcome: TestOutcome): Promise<TestOutcome> => {
      if (await this.#send(recipient, { kind: 'test', count: 1, urgent: 0, lines: [] })) return 'failed';
      await commits.commit(() => alerts.noteSent(store, this.#state.scope, 'test', recipient));
      return outcome;
    };
    const [mail, webhook] = await Promise.all([
      mailer && isMailable(address)
        ? attempt(address, mailer === 'kept' ? 'kept' : 'sent')
        : ('none' as const),
      this.#account.webhook ? attempt(alerts.WEBHOOK, 'sent') : ('none' as const),
    ]);
    return { mail, webhook };
  }

  #recipientsOf(kind: AlertKind): string[] {
    const { store, mailer } = this.#context;
    return [
      ...(mailer ? addressesFor(store, this.#state, kind) : []),
      ...(this.#account.webhook && isForWebhook(kind) ? [alerts.WEBHOOK] : []),
    ];
  }

  async #deliverBy(way: Way): Promise<void> {
    const { store, commits, mailer } = this.#context;
    const { email, webhook } = this.#account;
    this.#queued.delete(way);
    const waiting = alerts
      .listOutbox(store, email)
      .filter(({ recipient }) => (recipient === alerts.WEBHOOK) === (way === 'webhook'));

    for (const news of waiting) {
      const { recipient, kind } = news;
      // An admin may have gone, or a way been taken out of the set-up, while this waited.
      const isWanted =
        way === 'webhook'
          ? webhook
          : mailer && adminsOf(store, this.#state).some((admin) => admin.email === recipient);
      if (isWanted && Date.now() < (this.#retryAt.get(recipient) ?? 0)) continue;
      const failure = isWanted ? await this.#send(recipient, news) : undefined;
      if (failure?.isSilence) {
        for (const other of waiting) this.#retryAt.set(other.recipient, 0);
        return;
      }
      if (failure) continue;
      await commits.commit(() => {
        alerts.removeFromOutbox(store, email, news);
        if (isWanted) alerts.noteSent(store, this.#state.scope, kind, recipient);
      });
    }
  }

  /** Gives the failure, if there is one. The log has only the first, and never what the message was about. */
  async #send(recipient: string, news: News): Promise<DeliveryError | undefined> {
    const { store, commits, mailer, from, publicUrl, everyMs, log } = this.#context;
    const { email, webhook = '' } = this.#account;
    const { scope, campus } = this.#state;
    const message = writeMessage(news, campus || domainOf(email), publicUrl);
    try {
      if (recipient === alerts.WEBHOOK) await postToWebhook(webhook, message);
      else if (mailer === 'kept')
        await commits.commit(() => alerts.keepMail(store, scope, recipient, message));
      else await mailer?.send(from ?? email, recipient, message);
      this.#retryAt.delete(recipient);
      return undefined;
    } catch (error) {
      if (!(error instanceof DeliveryError)) throw error;
      const way = recipient === alerts.WEBHOOK ? 'its webhook' : 'the mail server';
      if (!this.#retryAt.has(recipient))
        log(`The watch of ${email} could not deliver to ${way} (${error.message}).`);
      this.#retryAt.set(recipient, error.isRefusal ? Date.now() + ROUNDS_AFTER_REFUSAL * everyMs : 0);
      return error;
    }
  }
}
